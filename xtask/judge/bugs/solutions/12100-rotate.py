from collections import deque

def rotate(b):
    return [list(r) for r in zip(*b[::-1])]

def squeeze(row):
    nums = [v for v in row if v]
    out = []
    i = 0
    while i < len(nums):
        if i+1 < len(nums) and nums[i] == nums[i+1]:
            out.append(nums[i]*2)
            i += 2
        else:
            out.append(nums[i])
            i += 1
    return out + [0]*(len(row)-len(out))

def biggest(b):
    return max(map(max, b))

def bfs(start):
    best = biggest(start)
    q = deque([(start, 0)])
    while q:
        b, cnt = q.popleft()
        if cnt == 5:
            continue
        for _ in range(4):
            b = rotate(b)
            nb = [squeeze(r) for r in b]
            if nb == b:
                continue
            best = max(best, biggest(nb))
            q.append((nb, cnt+1))
    return best

N = int(input())
B = []
for _ in range(N):
    B.append([*map(int, input().split())])
print(bfs(B))
