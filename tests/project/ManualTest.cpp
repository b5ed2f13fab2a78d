// Keeps the README and the manual from drifting away from the code.
#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "project/Tree.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

struct CodeBlock {
    std::string Language;
    int FirstLine = 0;
    std::vector<std::string> Lines = {};
};

struct Page {
    explicit Page(std::filesystem::path file) : File(std::move(file)) {
        bool inCode = false;
        int number = 0;
        for (const std::string& line : ReadLines(File)) {
            ++number;
            const std::size_t indent = line.find_first_not_of(" >");
            if (indent != std::string::npos && line.substr(indent).starts_with("```")) {
                inCode = !inCode;
                if (inCode) Code.push_back({line.substr(indent + 3), number + 1});
            } else {
                (inCode ? Code.back().Lines : Prose).push_back(line);
            }
        }
    }

    std::filesystem::path File;
    std::vector<std::string> Prose;
    std::vector<CodeBlock> Code;
};

std::vector<Page> ReadPages() {
    std::vector<Page> pages{Page("README.md"), Page("CHANGELOG.md")};
    for (const char* folder : {"docs", "samples"})
        for (const auto& file : ListFiles(folder, {".md"})) pages.emplace_back(file);
    return pages;
}

/// As GitHub names them: in lower case, with hyphens for spaces and no punctuation.
std::set<std::string> ListAnchors(const Page& page) {
    std::set<std::string> anchors;
    for (const std::string& line : page.Prose) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const char letter : line.substr(line.find(' ') + 1)) {
            const int byte = static_cast<unsigned char>(letter);
            if (letter == ' ') anchor += '-';
            if (std::isalnum(byte) != 0 || letter == '-' || letter == '_')
                anchor += static_cast<char>(std::tolower(byte));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::vector<std::string> ListLinks(const Page& page) {
    std::vector<std::string> links;
    for (const std::string& line : page.Prose) {
        std::string text;  // without what is between backticks
        for (bool quoted = false; const char letter : line) {
            if (letter == '`') quoted = !quoted;
            if (!quoted) text += letter;
        }
        for (const std::string opening : {"](", "src=\"", "href=\""})
            for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
                at += opening.size();
                links.push_back(text.substr(at, text.find_first_of(")\" ", at) - at));
            }
    }
    return links;
}

TEST(Manual, EveryLinkLeadsSomewhere) {
    int checked = 0;
    for (const Page& page : ReadPages())
        for (const std::string& link : ListLinks(page)) {
            if (link.find("://") != std::string::npos) continue;
            ++checked;
            const std::size_t hash = link.find('#');
            const auto file = hash == 0 ? page.File : page.File.parent_path() / link.substr(0, hash);
            const bool hasAnchor = hash != std::string::npos && file.extension() == ".md";
            EXPECT_TRUE(std::filesystem::exists(ProjectFolder / file) &&
                        (!hasAnchor || ListAnchors(Page(file)).contains(link.substr(hash + 1))))
                << page.File.string() << " links to " << link;
        }
    EXPECT_GT(checked, 0);
}

// A block is a whole program, or statements that may use the variables below. All the blocks make one translation
// unit, each in a namespace of its own, so that the headers are parsed once.
TEST(Manual, EveryExampleCompiles) {
    constexpr auto statementsStart =
        "using namespace rostrum; void Example(Canvas& canvas, Camera2D& camera, Viewport& viewport, Texture& texture, "
        "Image& image, Renderer& renderer, Input& input, double deltaSeconds) {{";
    std::string includes = "#include <rostrum/rostrum.h>\n", examples;
    int count = 0;
    for (const Page& page : ReadPages())
        for (const CodeBlock& block : page.Code) {
            if (block.Language != "cpp") continue;
            std::string code;
            for (const std::string& line : block.Lines) {
                if (line.starts_with("#include"))
                    includes += line + "\n";
                else
                    code += line;
                code += "\n";
            }
            const bool isProgram = code.find("int main(") != std::string::npos;
            examples += fmt::format("namespace example{} {{ {}\n#line {} \"{}\"\n{}{} }}\n", ++count,
                                    isProgram ? "" : statementsStart, block.FirstLine, page.File.generic_string(), code,
                                    isProgram ? "" : "}}");
        }
    ASSERT_GT(count, 0);

    const ScratchFolder folder;
    const auto source = folder.Write("examples.cpp", includes + examples);
    EXPECT_EQ(std::system(fmt::format("{} -fsyntax-only -w '{}'", COMPILER_COMMAND, source.string()).c_str()), 0);
}

TEST(Manual, TheReadmeShowsTheHelloSample) {
    const std::vector<std::string> sample = ReadLines("samples/hello.cpp");
    const auto isSample = [&](const CodeBlock& block) {
        return block.Lines == sample || block.Lines == std::vector(sample.begin() + 1, sample.end());  // less its title
    };
    EXPECT_TRUE(std::ranges::any_of(Page("README.md").Code, isSample));
}

}  // namespace
}  // namespace rostrum::test
