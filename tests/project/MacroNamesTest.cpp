// A name in a public header must not be one that the headers of Windows or X11 take as a macro.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "project/Tree.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

using Names = std::set<std::string>;

/// The macros that `source` defines. A foreign system's headers may raise errors on the way, which lose few of them.
Names ListMacros(std::string_view source, std::string_view flags) {
    const ScratchFolder folder;
    const auto listing = folder.GetPath() / "macros.txt";
    std::ignore = std::system(fmt::format("{} -E -dM -w {} '{}' >'{}' 2>/dev/null", COMPILER_COMMAND, flags,
                                          folder.Write("source.cpp", source).string(), listing.string())
                                  .c_str());
    Names macros;
    const std::size_t start = std::string_view("#define ").size();
    for (const std::string& line : ReadLines(listing))
        macros.insert(line.substr(start, line.find_first_of(" (", start) - start));
    return macros;
}

/// Each use of one of `macros` in the public headers, outside comments, strings and preprocessor lines.
std::vector<std::string> FindUses(const Names& macros) {
    const std::regex token(R"(//.*|^#.*|"[^"]*"|\w+)");
    std::vector<std::string> uses;
    for (const std::string folder : {"math/include", "engine/include"})
        for (const auto& file : ListFiles(folder, {".h"}))
            for (const std::string& line : ReadLines(file))
                for (std::sregex_iterator word(line.begin(), line.end(), token), end; word != end; ++word)
                    if (macros.contains(word->str())) uses.push_back(file.string() + ": " + word->str());
    return uses;
}

/// What the standard library defines is there on every system, and meant to be used.
Names WithoutStandardMacros(Names macros) {
    for (const std::string& name : ListMacros("#include <rostrum/rostrum.h>\n", "")) macros.erase(name);
    return macros;
}

TEST(MacroNames, NoneIsTakenByX11) {
    const Names macros = ListMacros("#include <X11/Xlib.h>\n#include <X11/Xutil.h>\n", "");
    if (!macros.contains("None")) GTEST_SKIP() << "the headers of X11 are not installed";
    EXPECT_THAT(FindUses(WithoutStandardMacros(macros)), testing::IsEmpty());
}

// Every C++ program for Windows defines NOMINMAX, since the standard library needs those two names as well.
TEST(MacroNames, NoneIsTakenByWindows) {
    const char* const given = std::getenv("MINGW_INCLUDE");
    const std::string flags = fmt::format("-I'{}' -D_WIN32 -D_WIN64 -DNOMINMAX -x c -std=c17",
                                          given != nullptr ? given : "/usr/share/mingw-w64/include");
    const Names macros = ListMacros("#include <windows.h>\n", flags);
    if (!macros.contains("SetForm")) GTEST_SKIP() << "the package mingw-w64-common is not installed";
    EXPECT_THAT(FindUses(WithoutStandardMacros(macros)), testing::IsEmpty());
}

}  // namespace
}  // namespace rostrum::test
