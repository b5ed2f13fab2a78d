#include <gmock/gmock.h>

#include "core/File.h"
#include "tilemap/MapSupport.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;

std::string ReplaceAll(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string Repeat(std::string_view text, int times) { return ReplaceAll(std::string(times, '*'), "*", text); }

/// A scratch copy of our own small maps.
class TiledFile : public testing::Test {
protected:
    void SetUp() override { std::filesystem::copy(GetOwnMap(""), Folder.GetPath()); }

    /// The error for the map `name`, once `from` has become `to` in the file `changed`.
    std::string GetErrorWith(const char* name, std::string_view from, std::string_view to,
                             const char* changed = nullptr) {
        if (changed == nullptr) changed = name;
        const std::string original = ReadWholeFile(GetOwnMap(changed));
        Folder.Write(changed, ReplaceAll(original, from, to));
        const std::string error = GetError([&] { (void)ReadTiledMap(Folder.GetPath() / name); });
        Folder.Write(changed, original);
        return ReplaceAll(error, Folder.GetPath().string() + "/", "");
    }

    ScratchFolder Folder;
};

TEST_F(TiledFile, AllEncodingsGiveTheSameCells) {
    const TileMap map = ReadTiledMap(GetOwnMap("encodings.tmx"));
    constexpr TileId expected[] = {1, 2, 3 | flips::Horizontal, 0, 4 | flips::Vertical | flips::Diagonal, 8};
    ASSERT_EQ(map.GetLayers().size(), 6U);
    for (int layer = 0; layer < 6; ++layer)
        for (int i = 0; i < 6; ++i)
            EXPECT_EQ(map.GetTile(layer, {i % 3, i / 3}), expected[i]) << map.GetLayer(layer).Name;
}

TEST_F(TiledFile, XmlAndJsonGiveTheSameData) {
    for (const char* name : {"features.tmx", "features.tmj"}) {
        SCOPED_TRACE(name);
        const TileMap map = ReadTiledMap(GetOwnMap(name));
        const MapSettings& settings = map.GetSettings();
        EXPECT_EQ(settings.Class, "level");
        EXPECT_EQ(settings.Background, (Color{0x10, 0x20, 0x30, 0x80}));
        EXPECT_EQ(settings.ParallaxOrigin, Vector2D(3, -5));
        EXPECT_TRUE(settings.Custom.GetBool("dark"));
        EXPECT_EQ(settings.Custom.GetColor("fog"), (Color{255, 0, 0, 0x40}));
        EXPECT_EQ(settings.Custom.GetText("story"), "one\ntwo");
        EXPECT_EQ(settings.Custom.GetNumber("story", 7), 7);
        EXPECT_EQ(settings.Custom.GetMembers("boss").GetNumber("health"), 9);
        EXPECT_EQ(settings.Custom.GetMembers("waves").GetText("1"), "end");

        const int ground = map.FindLayer("ground").value();
        EXPECT_EQ(map.GetLayer(ground).Group, map.FindLayer("land"));
        EXPECT_EQ(map.GetLayer(ground).Blend, BlendMode::Add);
        const TileDetails* water = map.FindDetails(map.GetTile(ground, {-2, 0}));
        ASSERT_NE(water, nullptr);
        EXPECT_EQ(water->Class, "water");
        EXPECT_EQ(water->Custom.GetNumber("depth"), 3);
        EXPECT_EQ(water->Shapes.at(0).Position, Vector2D(1, -2));

        const MapObject& crate = *map.FindObject("crate");
        EXPECT_EQ(crate.Tile, 12 | flips::Horizontal);  // the template's tile 3, in the map's numbers
        EXPECT_EQ(crate.Class, "prop");
        EXPECT_EQ(crate.Position, Vector2D(10, -15));
        EXPECT_EQ(crate.Size, Vector2D(8, 8));
        EXPECT_EQ(crate.Custom.GetNumber("mass"), 5);
        EXPECT_EQ(crate.Custom.GetText("label"), "wood");
        EXPECT_EQ(map.FindObject(2)->Rotation, -90);
        EXPECT_EQ(map.FindObject(2)->Size, Vector2D(8, 4));
        EXPECT_EQ(map.FindObject("fence")->Points.at(1), Vector2D(1.5, -2));
        EXPECT_TRUE(map.GetOutline(*map.FindObject("pond")).Contains({27, -36}));
        EXPECT_FALSE(map.GetOutline(*map.FindObject("pond")).Contains({22.5, -33.5}));
        EXPECT_EQ(map.FindObject("start")->Shape, ObjectShape::Point);
        EXPECT_EQ(map.FindObject("sign")->Text.Content, "Hi");
        EXPECT_EQ(map.FindObject("sign")->Text.Alignment, Vector2D(1, 0));
    }
    EXPECT_EQ(RenderWhole(ReadTiledMap(GetOwnMap("features.tmx"))),
              RenderWhole(ReadTiledMap(GetOwnMap("features.tmj"))));
}

TEST_F(TiledFile, ReadsJsonFromBeforeVersion12) {
    const TileMap map = ReadTiledMap(GetOwnMap("version-1.0.json"));
    EXPECT_EQ(map.GetSettings().Custom.GetColor("ink"), (Color{0, 255, 0}));
    EXPECT_EQ(map.GetTile(0, {1, 0}), 0xB0000001);
    EXPECT_EQ(map.FindDetails(2)->Class, "lava");
    EXPECT_EQ(map.FindDetails(2)->Animation.size(), 2U);
    EXPECT_TRUE(map.FindDetails(2)->Custom.GetBool("hot"));
}

TEST_F(TiledFile, ProjectsIsometricShapesOntoTheirCells) {
    const TileMap map = ReadTiledMap(GetOwnMap("isometric.tmx"));
    EXPECT_EQ(map.GetOutline(*map.FindObject("plot")).GetBounds(), map.GetGrid().GetCellBounds({1, 2}));
    EXPECT_EQ(map.FindObject("tree")->Position, map.CellToWorld({1, 0}));
}

TEST_F(TiledFile, ATemplateBringsItsTileset) {
    const TileMap map = ReadTiledMap(Folder.Write("a.tmx", R"(<map width="2" height="2" tilewidth="4" tileheight="4">
        <objectgroup><object template="crate.tx" y="4"/></objectgroup></map>)"));
    EXPECT_EQ(RenderWhole(map).GetPixel(0, 0), ReadImage(GetOwnMap("sheet.png")).GetPixel(11, 0));
}

TEST_F(TiledFile, GivesTheSamePictureHoweverItWasSaved) {
    const Image expected = RenderWhole(ReadTiledMap(GetOwnMap("features.tmx")));
    Folder.Write(PathFromUtf8("타일 모음/그림 1.png"), ReadWholeFile(GetOwnMap("sheet.png")));
    Folder.Write(PathFromUtf8("타일 모음/a.tsx"),
                 ReplaceAll(ReadWholeFile(GetOwnMap("sheet.tsx")), "sheet.png", "그림 1.png"));
    for (const char* name : {"features.tmx", "features.tmj"}) {
        const std::string clean = ReadWholeFile(GetOwnMap(name));
        const bool isXml = clean[0] == '<';
        std::vector<std::string> variants{
            "\xEF\xBB\xBF" + clean, ReplaceAll(clean, "\n", "\r\n"),
            ReplaceAll(clean, "sheet.tsx", isXml ? ".\\타일 모음\\a.tsx" : "타일 모음\\\\a.tsx")};
        for (const bool bigEndian : {false, true}) {
            std::string utf16 = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
            for (const char ascii : clean) utf16 += bigEndian ? std::string{'\0', ascii} : std::string{ascii, '\0'};
            if (isXml) variants.push_back(utf16);
        }
        for (const std::string& variant : variants)
            EXPECT_EQ(RenderWhole(ReadTiledMap(Folder.Write(PathFromUtf8("지도 1"), variant))), expected) << variant;
    }
}

TEST_F(TiledFile, ListsItsFilesEvenWhenOneIsMissing) {
    const std::filesystem::path& folder = Folder.GetPath();
    std::filesystem::remove(folder / "sheet.png");
    std::vector<std::filesystem::path> files;
    EXPECT_THROW((void)ReadTiledMap(folder / "encodings.tmx", files), Error);
    EXPECT_EQ(files, (std::vector{folder / "encodings.tmx", folder / "sheet.tsx", folder / "sheet.png"}));
}

TEST_F(TiledFile, DecodesItsImagesOnAsManyThreadsAsItIsTold) {
    WritePng(MakeNoise(4, 4), Folder.GetPath() / "noise.png");
    const std::filesystem::path file = Folder.Write("a.tmx", R"(<map width="4" height="4" tilewidth="4" tileheight="4">
        <imagelayer><image source="sheet.png"/></imagelayer><imagelayer><image source="noise.png"/></imagelayer></map>)");
    std::vector<std::filesystem::path> files;
    EXPECT_EQ(RenderWhole(ReadTiledMap(file, files, 1)), RenderWhole(ReadTiledMap(file, files, 3)));
    EXPECT_THROW((void)ReadTiledMap(file, files, -1), Error);
}

TEST_F(TiledFile, IsReadFromMemory) {
    std::map<std::filesystem::path, std::string> archive;
    for (const auto& entry : std::filesystem::directory_iterator(GetOwnMap("")))
        archive["pack" / entry.path().filename()] = ReadWholeFile(entry.path());
    const auto unpack = [&](const std::filesystem::path& file) { return archive.at(file); };
    EXPECT_EQ(RenderWhole(ReadTiledMap("pack/levels/../features.tmx", {.ReadFile = unpack})),
              RenderWhole(ReadTiledMap(GetOwnMap("features.tmx"))));
}

TEST_F(TiledFile, ErrorsNameTheFileThePlaceAndTheCause) {
    EXPECT_EQ(GetErrorWith("encodings.tmx", "1,2,", "1,"),
              "encodings.tmx:4: layer \"csv\": it is 3 x 2 but lists 5 tiles; save the map again in Tiled");
    EXPECT_THAT(GetErrorWith("features.tmj", "17, 10", "17, 9"),
                HasSubstr("features.tmj:21: layer \"ground\": row 0: tile 9 is in no tileset"));
    EXPECT_EQ(GetErrorWith("encodings.tmx", "sheet.png", "gone.png", "sheet.tsx"),
              "sheet.tsx:3: tileset \"sheet\": gone.png: cannot read it: No such file or directory");

    struct Case {
        const char *Map, *From, *To, *Message, *Changed = nullptr;
    };
    for (const Case& broken : std::initializer_list<Case>{
             {"encodings.tmx", "sheet.tsx", "gone.tsx", "encodings.tmx:3: gone.tsx: cannot read it"},
             {"encodings.tmx", "sheet.tsx", "encodings.tmx", "holds a \"map\", not a Tiled tileset"},
             {"encodings.tmx", "sheet.tsx", "sheet.png", "neither XML nor JSON"},
             {"encodings.tmx", "1,2,", "1,-2,", "entry 2 of its data, \"-2\", is not a tile id"},
             {"encodings.tmx", "\"zlib\" width=\"3\"", "\"zlib\" width=\"2\"", "lists more tiles"},
             {"encodings.tmx", "\"zstd\" width=\"3\"", "\"zstd\" width=\"4\"", "is 4 x 2 but lists 6"},
             {"encodings.tmx", "H4sI", "H4sJ", "layer \"gzip\": its data is cut short or damaged"},
             {"encodings.tmx", "H4sI", "H4s?", "base64 data holds the byte 0x3f"},
             {"encodings.tmx", "width=\"3\" height=\"2\"", "width=\"99999\" height=\"99999\"",
              "more than 536870912 cells"},
             {"encodings.tmx", "tilewidth=\"4\"", "tilewidth=\"0\"", "tilewidth is \"0\"; it must be a whole number"},
             {"encodings.tmx", "orthogonal", "oblique", "orientation \"oblique\" is not supported"},
             {"encodings.tmx", "tileid=\"5\"", "tileid=\"50\"", "animated with tile 50", "sheet.tsx"},
             {"encodings.tmx", "name=", "source=\"sheet.tsx\" name=", "a tileset file cannot name another",
              "sheet.tsx"},
             {"features.tmx", "\"add\"", "\"hue\"", "layer \"ground\": mode \"hue\" is not supported"},
             {"features.tmx", "opacity=\"0.5\"", "opacity=\"0,5\"", "opacity is \"0,5\""},
             {"features.tmx", "gid=\"3\"", "gid=\"2\"", "object 2: tile 2 is in no tileset"},
             {"features.tmx", "x=\"4\" y=\"2\"", "x=\"9\" y=\"2\"", "keep the tile inside the image"},
             {"features.tmj", "<object ", "<object template=\"crate.tx\" ", "a template cannot use a template",
              "crate.tx"}})
        EXPECT_THAT(GetErrorWith(broken.Map, broken.From, broken.To, broken.Changed), HasSubstr(broken.Message));
}

std::string MakeTmx(std::string_view content) {
    return fmt::format(R"(<map width="2" height="1" tilewidth="4" tileheight="4">{}</map>)", content);
}

std::string MakeCsvLayer(std::string_view tiles, std::string_view attributes = "") {
    return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, tiles);
}

constexpr std::string_view Sheet = R"(<tileset firstgid="1" source="sheet.tsx"/>)";

TEST_F(TiledFile, WhatCannotBeSeenIsOnlyAWarning) {
    const std::string sound = std::string(Sheet) + MakeCsvLayer("1,2");
    const Image expected = RenderWhole(ReadTiledMap(Folder.Write("a.tmx", MakeTmx(sound))));
    const std::string gone = R"(<tileset firstgid="50" source="gone.tsx"/>)";
    const std::string noSheet =
        R"(<tileset firstgid="50" tilewidth="4" tileheight="4"><image source="gone.png"/></tileset>)";
    const std::string noPicture = R"(<tileset firstgid="50"><tile id="0"><image source="gone.png"/></tile></tileset>)";
    // Each is a warning where it says HIDDEN, and an error without that.
    for (const auto& [extra, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {gone + MakeCsvLayer("0,50", "HIDDEN"), "gone.tsx"},
             {noSheet + MakeCsvLayer("0,53", "HIDDEN"), "gone.png"},
             {noPicture + R"(<objectgroup><object gid="50" HIDDEN/></objectgroup>)", "gone.png"},
             {R"(<group HIDDEN><imagelayer><image source="gone.png"/></imagelayer></group>)", "gone.png"},
             {R"(<objectgroup HIDDEN><object template="gone.tx"/></objectgroup>)", "gone.tx"},
             {MakeCsvLayer("1,1", R"(mode="hue" HIDDEN)"), "hue"},
             {MakeCsvLayer("1,77", "HIDDEN"), "tile 77 is in no tileset"},
             {MakeCsvLayer("1", "HIDDEN"), "lists 1 tiles"}}) {
        for (const char* hidden : {R"(visible="0")", R"(opacity="0")"}) {
            std::vector<std::string> warnings;
            const auto file = Folder.Write("a.tmx", MakeTmx(sound + ReplaceAll(extra, "HIDDEN", hidden)));
            EXPECT_EQ(RenderWhole(ReadTiledMap(file, {.Warnings = &warnings})), expected) << extra;
            EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr(cause))) << extra;
        }
        const auto file = Folder.Write("a.tmx", MakeTmx(sound + ReplaceAll(extra, "HIDDEN", "")));
        EXPECT_THAT(GetError([&] { (void)ReadTiledMap(file); }), HasSubstr(cause)) << extra;
    }
    for (const std::string& extra :
         {gone, noSheet, noPicture, MakeCsvLayer("0,0", R"(mode="hue")"),
          R"(<tileset firstgid="50" source=":/automap-tiles.tsx"/>)" + MakeCsvLayer("52,0")}) {
        std::vector<std::string> warnings;
        EXPECT_EQ(RenderWhole(ReadTiledMap(Folder.Write("a.tmx", MakeTmx(sound + extra)), {.Warnings = &warnings})),
                  expected);
        EXPECT_EQ(warnings.size(), 1U) << extra;
    }
    // A game may still need the ids.
    const auto file = Folder.Write("a.tmx", MakeTmx(gone + MakeCsvLayer("0,57", R"(visible="0")")));
    EXPECT_EQ(ReadTiledMap(file).GetTile(0, {1, 0}), 57U);
}

TEST_F(TiledFile, TheErrorListsEveryFaultThatShows) {
    const auto file = Folder.Write("a.tmx", MakeTmx(std::string(Sheet) + R"(
        <tileset firstgid="50" source="first.tsx"/> <tileset firstgid="60" source="unused.tsx"/>
        <imagelayer><image source="second.png"/></imagelayer>
        <objectgroup><object template="third.tx"/><object template="third.tx"/></objectgroup>)" +
                                                    MakeCsvLayer("50,40")));
    const std::string error = GetError([&] { (void)ReadTiledMap(file); });
    for (const char* cause : {"has 4 faults", "first.tsx", "second.png", "third.tx", "tile 40 is in no"})
        EXPECT_THAT(error, HasSubstr(cause));
    EXPECT_THAT(error, testing::Not(HasSubstr("unused.tsx")));
}

TEST_F(TiledFile, ATemplateMayUseANewTileOfATilesetThatHasGrown) {
    WritePng(MakeNoise(4, 4), Folder.GetPath() / "noise.png");
    const TileMap map = ReadTiledMap(Folder.Write("a.tmx", MakeTmx(std::string(Sheet) + R"(
        <tileset firstgid="2" tilewidth="4" tileheight="4"><image source="noise.png"/></tileset>
        <objectgroup><object template="crate.tx" y="4"/></objectgroup>)")));
    EXPECT_EQ(RenderWhole(map).GetPixel(0, 0), ReadImage(GetOwnMap("sheet.png")).GetPixel(11, 0));
}

TEST_F(TiledFile, FollowsPathsAsTiledDoes) {
    const std::filesystem::path& folder = Folder.GetPath();
    const auto render = [&](const std::filesystem::path& file, const std::string& tileset) {
        Folder.Write(file,
                     MakeTmx(fmt::format(R"(<tileset firstgid="1" source="{}"/>)", tileset) + MakeCsvLayer("1,2")));
        return RenderWhole(ReadTiledMap(folder / file));
    };
    const Image expected = render("a.tmx", "sheet.tsx");
    std::filesystem::create_directories(folder / "far/away");
    std::filesystem::create_directory_symlink(folder / "far/away", folder / "link");
    EXPECT_EQ(render("link/a.tmx", "../sheet.tsx"), expected);     // from the link
    EXPECT_EQ(render("link/a.tmx", "../../sheet.tsx"), expected);  // from its target
    std::filesystem::copy(folder / "sheet.tsx", folder / "a b.tsx");
    EXPECT_EQ(render("far/a.tmx", "file://" + folder.string() + "/a%20b.tsx"), expected);
}

TEST_F(TiledFile, AMapMayBeATilesetsImage) {
    const auto inner = Folder.Write("inner.tmx", MakeTmx(std::string(Sheet) + MakeCsvLayer("1,2")));
    const auto swapped = Folder.Write("swapped.tmx", MakeTmx(std::string(Sheet) + MakeCsvLayer("2,1")));
    const std::string outer =
        MakeTmx(R"(<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="inner.tmx"/></tileset>)" +
                MakeCsvLayer("2,1"));
    EXPECT_EQ(RenderWhole(ReadTiledMap(Folder.Write("outer.tmx", outer))), RenderWhole(ReadTiledMap(swapped)));
    Folder.Write("inner.tmx", outer);
    EXPECT_THAT(GetError([&] { (void)ReadTiledMap(inner); }), HasSubstr("used as an image inside itself"));
}

TEST_F(TiledFile, ATileObjectInheritsFromItsTileAndFilesLeadHome) {
    Folder.Write("sets/a.tsx", R"(<tileset tilewidth="4" tileheight="4"><image source="../sheet.png"/>
        <tile id="0" type="door"><properties><property name="a" value="tile"/><property name="b" value="tile"/>
        <property name="c" value="tile"/><property name="sound" type="file" value="creak.ogg"/></properties></tile></tileset>)");
    Folder.Write("kinds/a.tx", R"(<template><tileset firstgid="1" source="../sets/a.tsx"/><object gid="1"><properties>
        <property name="b" value="template"/><property name="c" value="template"/>
        <property name="script" type="file" value="../open.lua"/></properties></object></template>)");
    const TileMap map =
        ReadTiledMap(Folder.Write("a.tmx", MakeTmx(R"(<tileset firstgid="1" source="sets/a.tsx"/><objectgroup>
        <object id="1" template="kinds/a.tx"><properties><property name="c" value="own"/></properties></object>
        <object id="2" gid="1" type="gate"/></objectgroup>)")));
    const MapObject& door = *map.FindObject(1);
    EXPECT_EQ(door.Class, "door");
    EXPECT_EQ(door.Custom.GetText("a") + door.Custom.GetText("b") + door.Custom.GetText("c"), "tiletemplateown");
    EXPECT_EQ(door.Custom.GetFile("sound"), Folder.GetPath() / "sets/creak.ogg");
    EXPECT_EQ(door.Custom.GetFile("script"), Folder.GetPath() / "open.lua");
    EXPECT_EQ(door.Custom.GetFile("a"), "");
    EXPECT_EQ(map.FindObject(2)->Class, "gate");
}

TEST_F(TiledFile, OldFramePropertiesAnimate) {
    const auto read = [&](const char* tile, const char* cells) {
        const std::string tileset = fmt::format(
            R"(<tileset firstgid="1" tilewidth="4" tileheight="4"><image source="sheet.png"/>{}</tileset>)", tile);
        return ReadTiledMap(Folder.Write("a.tmx", MakeTmx(tileset + MakeCsvLayer(cells))));
    };
    const TileMap map = read(R"(<tile id="0"><properties>
        <property name="animation-frame0" value="1"/><property name="animation-delay0" value="10"/>
        <property name="animation-frame1" type="int" value="2"/><property name="animation-delay1" type="int" value="5"/>
        </properties></tile>)",
                             "1,0");
    EXPECT_EQ(RenderWhole(map, {.Seconds = 0.1}), RenderWhole(read("", "2,0")));
    EXPECT_EQ(RenderWhole(map, {.Seconds = 0.11}), RenderWhole(read("", "3,0")));
}

TEST_F(TiledFile, RefusesEndlessNesting) {
    constexpr int depth = 20000;
    EXPECT_THAT(
        GetErrorWith("isometric.tmx", "</map>", Repeat("<group>", depth) + Repeat("</group>", depth) + "</map>"),
        HasSubstr("nested more than 100 deep"));
    EXPECT_THAT(GetErrorWith("features.tmj", "1.12", Repeat("[", depth)), HasSubstr("nested more than 100 deep"));
}

TEST_F(TiledFile, AFileCutShortAnywhereIsAnError) {
    for (const char* name : {"isometric.tmx", "version-1.0.json"}) {
        const std::string whole = ReadWholeFile(GetOwnMap(name));
        for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
            const std::filesystem::path file = Folder.Write(name + std::to_string(size), whole.substr(0, size));
            ASSERT_THAT(GetError([&] { (void)ReadTiledMap(file); }), testing::StartsWith(file.string())) << size;
        }
    }
}

}  // namespace
}  // namespace rostrum::test
