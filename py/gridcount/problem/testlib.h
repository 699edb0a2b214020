// gridcount's own small testlib.h: the calls that checkers make, with testlib's statuses and words.
// It shares no code with testlib. A call that it lacks does not compile: put the real testlib.h
// beside the checker, and that is used instead.
#ifndef GRIDCOUNT_TESTLIB_H
#define GRIDCOUNT_TESTLIB_H

// Checkers count on testlib.h for all of these. Like it, this opens no namespace, since a
// checker may well have a `count` or a `map` of its own.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

enum TResult : int { _ok = 0, _wa = 1, _pe = 2, _fail = 3, _points = 5, _partially = 16 };
#define _pc(points) (TResult(_partially + (points)))

// Declares `text`: what printf would make of `pattern` and the arguments after it.
#define GRIDCOUNT_PRINTED(text, pattern)                       \
    std::va_list arguments;                                    \
    va_start(arguments, pattern);                              \
    std::string text = testlib_::printed(pattern, arguments);  \
    va_end(arguments)

namespace testlib_ {

inline std::string printed(const char* pattern, std::va_list arguments) {
    std::va_list again;
    va_copy(again, arguments);
    int length = std::vsnprintf(nullptr, 0, pattern, again);
    va_end(again);
    if (length < 0) return pattern;
    std::string text(length + 1, '\0');
    std::vsnprintf(&text[0], text.size(), pattern, arguments);
    text.pop_back();
    return text;
}

inline std::string formatted(const char* pattern, ...) {
    GRIDCOUNT_PRINTED(text, pattern);
    return text;
}

inline bool isBlank(int c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
inline bool isDigit(char c) { return c >= '0' && c <= '9'; }

// As testlib spells integers: no plus, no leading zero and no "-0".
inline bool parseInteger(const std::string& token, long long& value) {
    const char* digits = token.c_str();
    bool isNegative = *digits == '-';
    digits += isNegative;
    std::size_t length = token.size() - isNegative;
    if (length == 0 || length > 19 || (*digits == '0' && token.size() > 1)) return false;
    unsigned long long size = 0;
    for (std::size_t at = 0; at < length; at++) {
        if (!isDigit(digits[at])) return false;
        size = size * 10 + (digits[at] - '0');
    }
    if (size - isNegative > static_cast<unsigned long long>(LLONG_MAX)) return false;
    value = isNegative ? -static_cast<long long>(size - 1) - 1 : static_cast<long long>(size);
    return true;
}

// strtod alone would take "nan", which passes most tests of nearness.
inline bool parseReal(const std::string& token, double& value) {
    for (char c : token)
        if (!isDigit(c) && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E') return false;
    char* end;
    value = std::strtod(token.c_str(), &end);
    return *end == '\0' && std::isfinite(value);
}

[[noreturn]] inline void finish(TResult result, const std::string& message, double points = 0);

}  // namespace testlib_

// Texts and numbers.

// A template, so that it is a better match than C++20's std::format.
template <class... Values>
std::string format(const char* pattern, Values... values) {
    return testlib_::formatted(pattern, values...);
}

template <class... Values>
std::string format(const std::string& pattern, Values... values) {
    return testlib_::formatted(pattern.c_str(), values...);
}

template <class Value>
std::string vtos(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Value>
std::string toString(const Value& value) {
    return vtos(value);
}

inline std::string compress(const std::string& text) {
    std::string brief = text;
    if (text.size() > 64) brief = text.substr(0, 30) + "..." + text.substr(text.size() - 31);
    for (char& c : brief)
        if (c == '\0') c = '~';
    return brief;
}

inline std::string englishEnding(int number) {
    if (number % 100 / 10 == 1) return "th";
    int last = number % 10;
    return last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th";
}

inline std::string upperCase(std::string text) {
    for (char& c : text)
        if (c >= 'a' && c <= 'z') c += 'A' - 'a';
    return text;
}

inline std::string lowerCase(std::string text) {
    for (char& c : text)
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    return text;
}

inline std::string trim(const std::string& text) {
    std::size_t start = 0, end = text.size();
    while (start < end && testlib_::isBlank(text[start])) start++;
    while (start < end && testlib_::isBlank(text[end - 1])) end--;
    return text.substr(start, end - start);
}

// The lesser of the absolute and the relative error.
inline double doubleDelta(double expected, double result) {
    return std::fabs(result - expected) / std::max(1.0, std::fabs(expected));
}

// The bound is inclusive. 0.100001 is a little more than 1e-6 from 0.1 as a double, hence the slack.
inline bool doubleCompare(double expected, double result, double error) {
    if (std::isnan(expected)) return std::isnan(result);
    if (std::isinf(expected)) return result == expected;
    return doubleDelta(expected, result) <= error + 1e-15;
}

// The three files.

class InStream {
public:
    InStream(const char* title, bool isOutput) : title(title), isOutput(isOutput) {}
    InStream(const InStream&) = delete;

    void open(const char* path) {
        file = std::fopen(path, "rb");
        if (!file) quit(_pe, std::string("File not found: \"") + path + "\"");
        if (peek() != EOF && end >= 3 && std::memcmp(buffer.data(), "\xEF\xBB\xBF", 3) == 0) at = 3;
    }

    // Whatever is wrong with the input or the answer is not the contestant's fault.
    [[noreturn]] void quit(TResult result, const std::string& message) {
        if (isOutput) testlib_::finish(result, message);
        testlib_::finish(_fail, message + " (" + title + ")");
    }

    [[noreturn]] void quitf(TResult result, const char* pattern, ...) {
        GRIDCOUNT_PRINTED(message, pattern);
        quit(result, message);
    }

    void quitif(bool condition, TResult result, const char* pattern, ...) {
        if (!condition) return;
        GRIDCOUNT_PRINTED(message, pattern);
        quit(result, message);
    }

    void ensuref(bool condition, const char* pattern, ...) {
        if (condition) return;
        GRIDCOUNT_PRINTED(message, pattern);
        quit(_wa, message);
    }

    bool eof() { return peek() == EOF; }

    // As in testlib, this passes over the line end that it finds.
    bool eoln() {
        bool hasReturn = take('\r');
        return take('\n') || hasReturn || eof();
    }

    void skipBlanks() {
        while (testlib_::isBlank(peek())) at++;
    }

    bool seekEof() {
        skipBlanks();
        return eof();
    }

    bool seekEoln() {
        while (take(' ') || take('\t')) {}
        return eoln();
    }

    void readEof() {
        if (!eof()) quit(_pe, "Expected EOF");
    }

    void readEoln() {
        if (!eoln()) quit(_pe, "Expected EOLN");
    }

    char curChar() { return static_cast<char>(peek()); }
    char readChar() { return eof() ? static_cast<char>(EOF) : buffer[at++]; }
    char readSpace() { return readChar(' '); }
    void skipChar() { readChar(); }

    char readChar(char wanted) {
        if (!take(wanted)) unexpected(format("'%c'", wanted), eof() ? "" : std::string(1, curChar()));
        return wanted;
    }

    std::string readToken() { return nextToken("token"); }
    std::string readWord() { return readToken(); }

    std::string readLine() {
        std::string line;
        appendUntil(line, [](char c) { return c == '\n'; });
        if (take('\n') && !line.empty() && line.back() == '\r') line.pop_back();
        return line;
    }

    std::string readString() { return readLine(); }
    void nextLine() { readLine(); }

    // A text given to these is a pattern. The compiler quotes the line, and so the advice.
    void readToken(const std::string&, const std::string& = "") = delete;  // needs the real testlib.h
    void readWord(const std::string&, const std::string& = "") = delete;  // needs the real testlib.h
    void readLine(const std::string&, const std::string& = "") = delete;  // needs the real testlib.h
    void readString(const std::string&, const std::string& = "") = delete;  // needs the real testlib.h

    long long readLong() {
        long long value;
        if (!testlib_::parseInteger(nextToken("integer"), value)) unexpected("integer", token);
        return value;
    }

    int readInt() {
        long long value = readLong();
        if (value < INT_MIN || value > INT_MAX) unexpected("int32", token);
        return static_cast<int>(value);
    }

    double readDouble() {
        double value;
        if (!testlib_::parseReal(nextToken("double"), value)) unexpected("double", token);
        return value;
    }

    int readInt(int least, int most, const std::string& name = "") {
        return within(readInt(), least, most, name);
    }

    long long readLong(long long least, long long most, const std::string& name = "") {
        return within(readLong(), least, most, name);
    }

    double readDouble(double least, double most, const std::string& name = "") {
        return within(readDouble(), least, most, name);
    }

    int readInteger() { return readInt(); }
    double readReal() { return readDouble(); }

    int readInteger(int least, int most, const std::string& name = "") {
        return readInt(least, most, name);
    }

    double readReal(double least, double most, const std::string& name = "") {
        return readDouble(least, most, name);
    }

    std::vector<int> readInts(int count, int least, int most, const std::string& name = "",
                              int firstIndex = 1) {
        return several<int>(&InStream::readInt, count, least, most, name, firstIndex);
    }

    std::vector<long long> readLongs(int count, long long least, long long most,
                                     const std::string& name = "", int firstIndex = 1) {
        return several<long long>(&InStream::readLong, count, least, most, name, firstIndex);
    }

    std::vector<int> readInts(int count) { return readInts(count, INT_MIN, INT_MAX); }
    std::vector<long long> readLongs(int count) { return readLongs(count, LLONG_MIN, LLONG_MAX); }

private:
    const char* title;
    bool isOutput;
    std::FILE* file = nullptr;
    std::vector<char> buffer = std::vector<char>(1 << 16);
    std::size_t at = 0, end = 0;
    std::string token;  // The last one, kept so that reading a number allocates nothing.

    int peek() { return at < end || refill() ? static_cast<unsigned char>(buffer[at]) : EOF; }

    bool refill() {
        if (!file) testlib_::finish(_fail, "Call registerTestlibCmd or registerLemonChecker first");
        at = 0;
        end = std::fread(buffer.data(), 1, buffer.size(), file);
        if (std::ferror(file)) testlib_::finish(_fail, std::string("Cannot read the ") + title);
        return end > 0;
    }

    bool take(char wanted) {
        if (peek() != static_cast<unsigned char>(wanted)) return false;
        at++;
        return true;
    }

    template <class IsEnd>
    void appendUntil(std::string& text, IsEnd isEnd) {
        while (peek() != EOF) {
            const char* bytes = buffer.data();
            std::size_t stop = at;
            while (stop < end && !isEnd(bytes[stop])) stop++;
            text.append(bytes + at, stop - at);
            at = stop;
            if (at < end) return;
        }
    }

    const std::string& nextToken(const char* wanted) {
        if (seekEof()) unexpected(wanted, "");
        token.clear();
        appendUntil(token, [](char c) { return testlib_::isBlank(c); });
        return token;
    }

    [[noreturn]] void unexpected(const std::string& wanted, const std::string& found) {
        if (found.empty()) quit(_pe, "Unexpected end of file - " + wanted + " expected");
        quit(_pe, "Expected " + wanted + ", but \"" + compress(found) + "\" found");
    }

    template <class Number>
    Number within(Number value, Number least, Number most, const std::string& name) {
        if (least <= value && value <= most) return value;
        std::string what = std::numeric_limits<Number>::is_integer ? "Integer " : "Double ";
        if (!name.empty()) what += "parameter [name=" + name + "] equals to ";
        quit(_wa, what + compress(token) + (name.empty() ? "" : ",") + " violates the range [" +
                      vtos(least) + ", " + vtos(most) + "]");
    }

    template <class Number>
    std::vector<Number> several(Number (InStream::*read)(), int count, Number least, Number most,
                                const std::string& name, int firstIndex) {
        if (count < 0) testlib_::finish(_fail, "Cannot read " + vtos(count) + " numbers");
        // Not reserved: the count may be the contestant's.
        std::vector<Number> values;
        for (int index = 0; index < count; index++) {
            values.push_back((this->*read)());
            if (values.back() < least || values.back() > most)
                within(values.back(), least, most, name + "[" + vtos(firstIndex + index) + "]");
        }
        return values;
    }
};

static InStream inf("input", false), ouf("output", true), ans("answer", false);

// What the test is worth, under Lemon's protocol.
static int perfectScore;

// The ruling.

namespace testlib_ {

static const char *scorePath, *messagePath;

#ifndef GRIDCOUNT_GENERATOR
// A checker that just returns would have status 0, and accept everything.
static struct Guard {
    ~Guard() { finish(_fail, "Checker must end with quit or quitf call."); }
} guard;
#endif

[[noreturn]] inline void leave(int status) {
    std::cout.flush();
    std::fflush(nullptr);
    std::_Exit(status);
}

inline bool save(const char* path, const std::string& text) {
    std::FILE* file = std::fopen(path, "wb");
    return file && std::fputs(text.c_str(), file) >= 0 && std::fclose(file) == 0;
}

inline std::string decimal(double number) {
    std::string text = format("%.10f", number);
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text;
}

[[noreturn]] inline void finish(TResult result, const std::string& message, double points) {
    if (result == _ok && !ouf.seekEof()) finish(_pe, "Extra information in the output file");
    std::string words;
    int status = result;
    if (result == _ok) {
        words = "ok";
        points = perfectScore;
    } else if (result == _wa) {
        words = "wrong answer";
    } else if (result == _pe) {
        words = "wrong output format";
    } else if (result == _points) {
        words = "points " + decimal(points);
        status = 7;
    } else if (result >= _partially) {
        points = status = result - _partially;
        words = format("partially correct (%d)", status);
    } else {
        words = "FAIL";
        status = _fail;
    }
    // Hydro looks for the space after the words, even if nothing follows.
    std::string said = words + " " + message + "\n";
    std::fputs(said.c_str(), stderr);
    if (!scorePath) leave(status);
    // A checker that fails leaves no score.
    bool isScored = save(messagePath, said) && words != "FAIL" && save(scorePath, decimal(points));
    leave(isScored ? 0 : _fail);
}

inline void openFiles(char* argv[]) {
    inf.open(argv[1]);
    ans.open(argv[3]);
    ouf.open(argv[2]);
}

}  // namespace testlib_

[[noreturn]] inline void quit(TResult result, const std::string& message) {
    testlib_::finish(result, message);
}

[[noreturn]] inline void quitf(TResult result, const char* pattern, ...) {
    GRIDCOUNT_PRINTED(message, pattern);
    quit(result, message);
}

inline void quitif(bool condition, TResult result, const char* pattern, ...) {
    if (!condition) return;
    GRIDCOUNT_PRINTED(message, pattern);
    quit(result, message);
}

// A share from 0 to 1 under testlib's protocol, and the points themselves under Lemon's.
[[noreturn]] inline void quitp(double points, const std::string& message = "") {
    if (!(points >= 0 && points <= 1e6)) quit(_fail, "Points are out of range: " + vtos(points));
    testlib_::finish(_points, message, std::fabs(points));
}

[[noreturn]] inline void quitp(double points, const char* pattern, ...) {
    GRIDCOUNT_PRINTED(message, pattern);
    quitp(points, message);
}

inline void ensuref(bool condition, const char* pattern, ...) {
    if (condition) return;
    GRIDCOUNT_PRINTED(message, pattern);
    quit(_fail, message);
}

#define ensure(condition) ensuref(bool(condition), "Condition failed: \"%s\"", #condition)

// testlib shows the name only in its help.
inline void setName(const char*, ...) {}

// checker INPUT OUTPUT ANSWER
inline void registerTestlibCmd(int argc, char* argv[]) {
    if (argc < 4) quit(_fail, "Arguments: INPUT OUTPUT ANSWER");
    testlib_::openFiles(argv);
}

// checker INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE
inline void registerLemonChecker(int argc, char* argv[]) {
    if (argc < 7) quit(_fail, "Arguments: INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE");
    perfectScore = std::atoi(argv[4]);
    testlib_::scorePath = argv[5];
    testlib_::messagePath = argv[6];
    testlib_::openFiles(argv);
}

#undef GRIDCOUNT_PRINTED
#endif
