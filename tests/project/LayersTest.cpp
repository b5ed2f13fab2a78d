// Holds each folder to the ones that it may use, as the architecture page draws them.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "project/Tree.h"

namespace rostrum::test {
namespace {

/// A folder may use these, and all that they may use.
const std::map<std::string, std::vector<std::string>> Foundations{
    {"math", {}},
    {"core", {"math"}},
    {"camera", {"math"}},
    {"input", {"camera"}},
    {"geometry", {"core"}},
    {"image", {"core"}},
    {"primitives", {"image"}},
    {"raster", {"primitives"}},
    {"canvas", {"geometry", "camera", "primitives"}},
    {"render", {"canvas", "raster"}},
    {"text", {"canvas"}},
    {"tilemap", {"text", "render"}},
    {"mesh", {"canvas"}},
    {"sprites", {"image"}},
    {"files", {"tilemap", "sprites", "mesh", "render"}},
    {"platform", {"render", "input", "files"}},
    {"scene", {"tilemap", "sprites", "mesh", "input"}},
};

bool MayUse(const std::string& user, const std::string& used) {
    return user == used ||
           std::ranges::any_of(Foundations.at(user), [&](const std::string& below) { return MayUse(below, used); });
}

/// Public headers are filed by their subject, which for these is not the stage that carries them out.
const std::map<std::string, std::string> StageOfPublicHeader{
    {"render/Canvas.h", "canvas"}, {"render/Effects.h", "canvas"},         {"render/Guides.h", "canvas"},
    {"render/Paint.h", "canvas"},  {"image/ImageFile.h", "files"},         {"tilemap/TiledFile.h", "files"},
    {"mesh/ObjFile.h", "files"},   {"sprites/SpriteSheetFile.h", "files"}, {"image/PngWriter.h", "files"},
};

/// The first name in the path that is one of the folders, or "".
std::string GetLayer(const std::filesystem::path& path) {
    for (const auto& [header, stage] : StageOfPublicHeader)
        if (path.generic_string().ends_with("rostrum/" + header)) return stage;
    for (const auto& part : path)
        if (Foundations.contains(part.stem().string())) return part.stem().string();
    return "";
}

struct Include {
    std::filesystem::path File;
    std::string Header;

    [[nodiscard]] bool IsStandard() const { return Header.find_first_of("./") == std::string::npos; }
    [[nodiscard]] bool IsInUmbrella() const { return File.parent_path().filename() == "rostrum"; }
    [[nodiscard]] bool IsOurs() const {
        return Header.starts_with("rostrum/") || std::filesystem::exists(ProjectFolder / "engine" / Header) ||
               std::filesystem::exists(ProjectFolder / File.parent_path() / Header);
    }
};

std::ostream& operator<<(std::ostream& out, const Include& include) {
    return out << include.File.string() << " includes " << include.Header;
}

std::vector<Include> ListIncludes(const std::vector<std::string>& folders) {
    std::vector<Include> includes;
    for (const std::string& folder : folders)
        for (const auto& file : ListFiles(folder, {".h", ".cpp"}))
            for (const std::string& line : ReadLines(file)) {
                const std::size_t start = line.find_first_of("<\"") + 1;
                if (line.starts_with("#include") && start > 0)
                    includes.push_back({file, line.substr(start, line.find_first_of(">\"", start) - start)});
            }
    EXPECT_FALSE(includes.empty());
    return includes;
}

TEST(Layers, AFolderUsesOnlyThoseBelowIt) {
    for (const Include& include : ListIncludes({"math", "engine"})) {
        if (include.IsInUmbrella() || !include.IsOurs()) continue;
        const std::string user = GetLayer(include.File), used = GetLayer(include.Header);
        ASSERT_NE(user, "") << include.File << " is in no known folder";
        const bool isNeighbour = used.empty() && !include.Header.starts_with("rostrum/");
        EXPECT_TRUE(isNeighbour || MayUse(user, used)) << include;
    }
}

TEST(Layers, PublicHeadersIncludeOnlyEachOtherAndTheStandardLibrary) {
    for (const Include& include : ListIncludes({"math/include", "engine/include"}))
        EXPECT_TRUE(include.IsStandard() || include.Header.starts_with("rostrum/")) << include;
}

TEST(Layers, SdlAndSimdStayInOneFolderEach) {
    for (const Include& include : ListIncludes({"engine"})) {
        const std::string layer = GetLayer(include.File);
        EXPECT_TRUE(!include.Header.starts_with("SDL") || layer == "platform") << include;
        EXPECT_TRUE(!include.Header.starts_with("hwy/") || layer == "raster") << include;
    }
}

TEST(Layers, TheDrawHeaderBringsInNoOtherPart) {
    const std::set<std::string> drawn{"math",  "core",   "camera", "input", "geometry",
                                      "image", "canvas", "render", "mesh"};
    for (const Include& include : ListIncludes({"engine/include"}))
        EXPECT_TRUE(include.File.filename() != "draw.h" || drawn.contains(GetLayer(include.Header))) << include;
}

TEST(Layers, OneHeaderBringsInAllThePublicOnes) {
    std::set<std::string> included{"rostrum/rostrum.h"};
    for (const Include& include : ListIncludes({"math/include", "engine/include"})) included.insert(include.Header);
    for (const std::string folder : {"math/include", "engine/include"})
        for (const auto& header : ListFiles(folder, {".h"}))
            EXPECT_TRUE(included.contains(header.lexically_relative(folder).generic_string())) << header;
}

}  // namespace
}  // namespace rostrum::test
