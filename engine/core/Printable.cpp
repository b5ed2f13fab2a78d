#include <rostrum/core/Printable.h>

#include <fmt/format.h>

namespace rostrum {

std::string MakePrintable(std::string_view utf8) {
    std::string printable;
    unsigned char previous = 0;
    for (const char character : utf8) {
        const auto byte = static_cast<unsigned char>(character);
        // The second set of controls, U+0080 to U+009F, is C2 80 to C2 9F in UTF-8.
        const bool secondSet = byte >= 0x80 && byte <= 0x9F && (previous == 0xC2 || previous < 0x80);
        if (secondSet && previous == 0xC2) printable.pop_back();
        const bool control = byte < 0x20 || byte == 0x7F || secondSet;
        printable += control ? fmt::format("\\x{:02x}", byte) : std::string(1, character);
        previous = control ? 0 : byte;
    }
    return printable;
}

}  // namespace rostrum
