#include "streams.h"
#include <iostream>
#include <sys/syscall.h>
#include <unistd.h>

namespace gridcount {

int synced_buffer::underflow() { return ungetc(getc_unlocked(file), file); }
int synced_buffer::uflow() { return last_read = getc_unlocked(file); }
int synced_buffer::pbackfail(int character) { return ungetc(character == EOF ? last_read : character, file); }
std::streamsize synced_buffer::xsgetn(char *text, std::streamsize count) { return fread(text, 1, count, file); }
int synced_buffer::overflow(int character) { return character == EOF ? 0 : putc_unlocked(character, file); }
std::streamsize synced_buffer::xsputn(const char *text, std::streamsize count) { return fwrite(text, 1, count, file); }
int synced_buffer::sync() { return fflush(file); }

std::streampos synced_buffer::seekoff(off_type offset, std::ios_base::seekdir from, std::ios_base::openmode) {
    return fseek(file, offset, from) ? -1 : ftell(file);
}

std::streampos synced_buffer::seekpos(pos_type place, std::ios_base::openmode mode) {
    return seekoff(place, std::ios_base::beg, mode);
}

// g++'s size, which decides what a scanf after a cin gets to see.
constexpr long BUFFERED = 8191;

// By raw calls, since a program may have a `read` or a `write` of its own.
class own_input : public std::streambuf {
    // The last character of the previous filling stays ahead of the rest, to be put back.
    char room[1 + BUFFERED];

    int_type underflow() override {
        if (gptr()) room[0] = gptr()[-1];
        long count = syscall(SYS_read, 0L, room + 1, BUFFERED);
        if (count <= 0) return EOF;
        setg(room, room + 1, room + 1 + count);
        return traits_type::to_int_type(room[1]);
    }

    int_type pbackfail(int_type character) override {
        if (gptr() == eback() || character == EOF) return EOF;
        gbump(-1);
        *gptr() = character;
        return character;
    }

    pos_type seekoff(off_type offset, std::ios_base::seekdir from, std::ios_base::openmode) override {
        if (from == std::ios_base::cur) offset -= egptr() - gptr();
        setg(nullptr, nullptr, nullptr);
        return syscall(SYS_lseek, 0L, long(offset), long(from));
    }

    pos_type seekpos(pos_type place, std::ios_base::openmode mode) override {
        return seekoff(place, std::ios_base::beg, mode);
    }
};

class own_output : public std::streambuf {
    char room[BUFFERED];

    int sync() override {
        if (pptr() != pbase() && syscall(SYS_write, 1L, room, pptr() - pbase()) < 0) return -1;
        setp(room, room + BUFFERED);
        return 0;
    }

    int_type overflow(int_type character) override {
        if (sync()) return EOF;
        return character == EOF ? 0 : sputc(character);
    }
};

}

bool std::ios_base::sync_with_stdio(bool wants_sync) {
    static bool is_synced = true;
    bool was_synced = is_synced;
    if (is_synced && !wants_sync) {
        is_synced = false;
        // Never destroyed, since a destructor of the program's may yet print.
        cin.rdbuf(new gridcount::own_input);
        cout.rdbuf(new gridcount::own_output);
    }
    return was_synced;
}
