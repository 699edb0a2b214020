import random

n = random.randint(2, 20)
k = random.randint(0, min(n - 1, 5))
print(n, k)
print(*random.sample(range(1, n), k))
