#include <bits/extc++.h>
using namespace std;
using namespace __gnu_pbds;

template <class ConstNode, class Node, class Compare, class Allocator> struct Sums {
    typedef long long metadata_type;
    virtual ConstNode node_begin() const = 0;
    virtual ConstNode node_end() const = 0;

    long long total(ConstNode node) const { return node == node_end() ? 0 : node.get_metadata(); }

    void operator()(Node node, ConstNode) {
        const_cast<long long &>(node.get_metadata()) =
            total(node.get_l_child()) + (*node)->second + total(node.get_r_child());
    }

    long long sum_below(int key) const {
        long long sum = 0;
        for (ConstNode node = node_begin(); node != node_end();)
            if ((*node)->first < key) {
                sum += total(node.get_l_child()) + (*node)->second;
                node = node.get_r_child();
            } else {
                node = node.get_l_child();
            }
        return sum;
    }
};

int main() {
    tree<int, int, less<int>, rb_tree_tag, Sums> squares;
    for (int i = 1; i <= 100; i++) squares.insert({i, i * i});
    for (int i = 3; i <= 100; i += 3) squares.erase(i);
    for (int key : {1, 5, 50, 1000}) cout << squares.sum_below(key) << '\n';
    tree<string, int, greater<string>, splay_tree_tag> times;
    for (string word : {"a", "c", "a", "b"}) times[word]++;
    for (auto &each : times) cout << each.first << each.second << ' ';
    cout << '\n';
}
