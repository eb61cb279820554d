# Baekjoon 1920. Its answers are right, but `in` scans the whole list for each query.
input()
numbers = input().split()
input()
for query in input().split():
    print(int(query in numbers))
