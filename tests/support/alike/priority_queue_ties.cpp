#include <bits/stdc++.h>
using namespace std;

struct Job {
    int urgency, id;
    bool operator<(const Job &other) const { return urgency < other.urgency; }
};

int main() {
    for (int n : {5, 12, 30}) {
        priority_queue<Job> jobs;
        for (int i = 0; i < n; i++) jobs.push({i * 7 % 3, i});
        for (; !jobs.empty(); jobs.pop()) cout << jobs.top().id << ' ';
        cout << '\n';
    }
}
