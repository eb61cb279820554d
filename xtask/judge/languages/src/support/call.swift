// Appended to a solution. Calls solution(board), and writes the result where prints cannot spoil it.
import Foundation

try! "\(solution(try! JSONDecoder().decode([[Int]].self, from: Data(readLine()!.utf8))))\n"
    .write(toFile: "judge-result", atomically: false, encoding: .utf8)
