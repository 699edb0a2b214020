"""One problem, as each judge's page gives it to the clipboard. The problem is made up."""

SAMPLES = [{"input": "3\n1 2 3", "output": "6"}, {"input": "2\n5 -7", "output": "-2"}]

LUOGU = """# P9001 果园的收成

## 题目描述

果园里有 $n$ 棵树，第 $i$ 棵的收益是 $a_i$。求总收益。

## 输入格式

第一行一个整数 $n$。第二行 $n$ 个整数，例如：

```
n
a1 a2
```

## 输出格式

一个整数。

## 输入输出样例 #1

### 输入 #1

```
3
1 2 3
```

### 输出 #1

```
6
```

## 输入输出样例 #2

### 输入 #2

```
2
5 -7
```

### 输出 #2

```
-2
```

## 说明/提示

**【样例 1 解释】**

$1+2+3=6$。

$1 \\le n \\le 2 \\times 10^5$，$|a_i| \\le 10^9$。
"""

OLD_LUOGU = (
    LUOGU.replace("P9001 ", "")
    .replace("## 输入输出样例", "## 样例")
    .replace("### 输入 #", "### 样例输入 #")
    .replace("### 输出 #", "### 样例输出 #")
    .replace("说明/提示", "提示")
)

LUOGU_PAGE = """题库
题单
P9001 果园的收成
提交答案加入题单复制题目
提交
1.20k
时间限制
1.50s
内存限制
125.00MB
题目描述
复制 Markdown
 展开
果园里有 n 棵树，第 i 棵的收益是 a\x20
i
\u200b
 。求总收益。

输入格式
从文件 fruit.in 中读入数据。

输出格式
输出到文件 fruit.out 中。

输入输出样例
输入 #1复制运行

3
1 2 3
输出 #1复制

6
输入 #2
复制
2
5 -7
输出 #2
复制
-2
说明/提示
对于 100\\%100% 的数据，n≤2×10\x20
5
 。
"""

CODEFORCES = """Enter | Register
B. Orchard
time limit per test2 seconds
memory limit per test512 megabytes
inputstandard input
outputstandard output
An orchard has nn trees. Find what they earn together.

Input
The first line has nn (1≤n≤2⋅1051≤n≤2⋅105).

Output
Print one integer.

Examples
InputCopy
3
1 2 3
OutputCopy
6
InputCopy
2
5 -7
OutputCopy
-2
Note
In the first example, 1+2+3=61+2+3=6.
"""

# Firefox parts a label from what follows it.
CODEFORCES_APART = (
    CODEFORCES.replace("per test", "per test\n")
    .replace("putstandard", "put\nstandard")
    .replace("putCopy", "put\nCopy\n")
)

ATCODER = """B - Orchard  /\x20
Time Limit: 2 sec / Memory Limit: 1024 MiB

Score :\x20
200 points

Problem Statement
An orchard has\x20
N trees. Find what they earn together.

Constraints
1≤N≤2×10\x20
5
\x20
Input
The input has this form:

N
A\x20
1
\u200b
\x20
Output
Print the sum.

Sample Input 1
Copy
3
1 2 3
Sample Output 1
Copy
6
For\x20
i=1,2,3, tree\x20
i earns\x20
i.

Sample Input 2
Copy
2
5 -7
Sample Output 2
Copy
-2
"""

ATCODER_IN_JAPANESE = """B - Orchard 解説 /\x20
実行時間制限: 2 sec / メモリ制限: 1024 MB

配点 : 200 点

問題文
NN 本の木の収益の合計を求めてください。

入力
NN

出力
合計を出力せよ。

入力例 1 Copy
Copy
3
1 2 3
出力例 1 Copy
Copy
6
1+2+3=61+2+3=6 です。

入力例 2 Copy
Copy
2
5 -7
出力例 2 Copy
Copy
-2
答えは負になることもあります。
"""

ATCODER_AS_MARKDOWN = """# B - Orchard

Time Limit: 2 sec / Memory Limit: 1024 MB

### Input

$N$

### Output

Print the sum.

---

### Sample Input 1Copy

Copy

3
1 2 3

### Sample Output 1Copy

Copy

6

$1+2+3=6$

---

### Sample Input 2Copy

Copy

2
5 -7

### Sample Output 2Copy

Copy

-2

---
"""
