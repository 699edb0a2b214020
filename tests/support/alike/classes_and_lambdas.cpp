#include <bits/stdc++.h>
using namespace std;

struct Shape {
    virtual ~Shape() { cout << "gone\n"; }
    virtual int area() const = 0;
};
struct Square : Shape {
    int side;
    explicit Square(int side) : side(side) {}
    int area() const override { return side * side; }
};
struct Announcer {
    Announcer() { cout << "before main\n"; }
    ~Announcer() { cout << "after main\n"; }
} announcer;

int main() {
    unique_ptr<Shape> shape = make_unique<Square>(4);
    cout << shape->area() << ' ' << dynamic_cast<Square &>(*shape).side << '\n';
    auto shared = make_shared<int>(20);
    auto fibonacci = [](auto &&self, int n) -> int {
        return n < 2 ? n : self(self, n - 1) + self(self, n - 2);
    };
    auto counter = [shared, calls = 0]() mutable { return *shared + ++calls; };
    counter();
    cout << fibonacci(fibonacci, counter()) << ' ' << shared.use_count() << '\n';
    shape.reset();
    exit(0);
}
