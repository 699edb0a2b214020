// The buffers of cin and cout, as g++ has them. libc++'s ignore sync_with_stdio, and are slow.
#include <cstdio>
#include <iosfwd>
#include <streambuf>

namespace gridcount {

// With no buffer of its own, so that C's and C++'s streams may be mixed.
class synced_buffer : public std::streambuf {
    FILE *file;
    int_type last_read = EOF;

  public:
    synced_buffer(FILE *file, mbstate_t *) : file(file) {}

  protected:
    int_type underflow() override;
    int_type uflow() override;
    int_type pbackfail(int_type character) override;
    std::streamsize xsgetn(char *text, std::streamsize count) override;
    int_type overflow(int_type character) override;
    std::streamsize xsputn(const char *text, std::streamsize count) override;
    int sync() override;
    pos_type seekoff(off_type offset, std::ios_base::seekdir from, std::ios_base::openmode) override;
    pos_type seekpos(pos_type place, std::ios_base::openmode) override;
};

}
