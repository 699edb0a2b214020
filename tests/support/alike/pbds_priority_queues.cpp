#include <bits/stdc++.h>
#include <ext/pb_ds/priority_queue.hpp>
using namespace __gnu_pbds;

template <class Tag> void exercise() {
    typedef priority_queue<int, std::greater<int>, Tag> Heap;
    Heap heap, other;
    std::vector<typename Heap::point_iterator> handles;
    for (int i = 0; i < 10; i++) handles.push_back((i % 2 ? heap : other).push(i * 7 % 10 + 10));
    heap.join(other);
    heap.modify(handles[4], 1);
    heap.modify(handles[0], 99);
    heap.erase(handles[5]);
    std::cout << other.size() << ' ' << std::accumulate(heap.begin(), heap.end(), 0) << ':';
    for (; !heap.empty(); heap.pop()) std::cout << ' ' << heap.top();
    std::cout << '\n';
}

int main() {
    exercise<pairing_heap_tag>();
    exercise<binomial_heap_tag>();
    exercise<rc_binomial_heap_tag>();
    exercise<thin_heap_tag>();
    priority_queue<int, std::less<int>, binary_heap_tag> plain;
    for (int x : {2, 9, 4}) plain.push(x);
    std::cout << plain.top() << '\n';
}
