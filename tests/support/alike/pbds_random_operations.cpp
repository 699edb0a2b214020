#include <bits/extc++.h>
using namespace std;
using namespace __gnu_pbds;

mt19937 draw(1);
unsigned long digest;

void note(long value) { digest = digest * 1000003 + value; }

template <class Compare> void ordered() {
    tree<int, int, Compare, rb_tree_tag, tree_order_statistics_node_update> all, high;
    for (int i = 0; i < 4000; i++) {
        int key = draw() % 500, action = draw() % 4;
        if (action < 2) note(all.insert({key, i}).second);
        if (action == 2) all.erase(all.upper_bound(key));
        if (action == 3) all.split(key, high), note(high.size()), all.join(high);
        note(all.order_of_key(key));
        if (!all.empty()) note(all.find_by_order(key % all.size())->second);
    }
}

template <class Table> void hashed() {
    Table table;
    for (int i = 0; i < 4000; i++) {
        int key = draw() % 100 * 24;
        note(i / 500 % 2 ? table.erase(key) : table[key] += i);
        if (i % 50 == 0)
            for (auto &each : table) note(each.second);
    }
}

void heap_with_ties() {
    auto by_first = [](pair<int, int> a, pair<int, int> b) { return a.first < b.first; };
    __gnu_pbds::priority_queue<pair<int, int>, decltype(by_first)> heap(by_first);
    vector<decltype(heap)::point_iterator> handles;
    for (int i = 0; i < 2000; i++) {
        handles.push_back(heap.push({draw() % 20, i}));
        auto chosen = handles[draw() % handles.size()];
        heap.modify(chosen, {draw() % 20, chosen->second});
    }
    for (int i = 0; i < 2000; i += 3) heap.erase(handles[i]);
    for (; !heap.empty(); heap.pop()) note(heap.top().second);
}

int main() {
    void (*parts[])() = {ordered<less<int>>, ordered<less_equal<int>>, heap_with_ties,
                         hashed<gp_hash_table<int, int>>, hashed<cc_hash_table<int, int>>};
    for (auto part : parts) {
        part();
        cout << digest << '\n';
    }
}
