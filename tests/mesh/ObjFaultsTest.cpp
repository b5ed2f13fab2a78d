// OBJ files with faults, and their materials. All are read from memory.
#include <gmock/gmock.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/mesh/ObjFile.h>

#include <map>

#include "render/Drawing.h"

namespace rostrum::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ObjInMemory : public testing::Test {
protected:
    /// Five lines, so what follows is line 6.
    static constexpr const char* Corners = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\n";

    Mesh Read(const std::string& text, bool warns = true) {
        Files["art/a.obj"] = text;
        Warnings.clear();
        const auto readFile = [&](const std::filesystem::path& file) {
            if (!Files.contains(file)) throw Error(file.string() + ": not in the archive");
            return Files[file];
        };
        return ReadObj("art/a.obj", {.Warnings = warns ? &Warnings : nullptr, .ReadFile = readFile});
    }

    /// A square that shows all of one material.
    Mesh ReadSquare(const std::string& statements) {
        Files["art/a.mtl"] = "newmtl old brick\n" + statements;
        return Read(std::string(Corners) + "vt 1 0\nvt 1 1\nvt 0 1\nMtlLib a.mtl\nUSEMTL old brick\nf 1/1 2/2 3/3 4/4");
    }

    /// The left and the right half of that square.
    std::pair<Color, Color> DrawHalves(const std::string& statements) {
        MeshBatch batch;
        batch.Add(ReadSquare(statements), {}, {.Sampling = Filter::Nearest, .Lit = false});
        Canvas canvas({8, 8});
        batch.Draw(canvas, Camera3D::LookingAt({0, 0, -1}, {}));
        const Image image = Renderer().Render(canvas);
        return {image.GetPixel(1, 4), image.GetPixel(6, 4)};
    }

    void AddPicture(const std::string& file, Color left, Color right) {
        Files[file] = EncodePng(MakeImage(2, 1, [&](int x, int) { return x == 0 ? left : right; }));
    }

    std::map<std::filesystem::path, std::string> Files;
    std::vector<std::string> Warnings;
};

TEST_F(ObjInMemory, ABadElementThatCostsNoFaceIsOnlyAWarning) {
    const std::pair<const char*, const char*> cases[] = {
        {"vn nan nan nan\nf 1//1 2//1 3//1", "\"nan\" is not a finite number"},
        {"vn 1 2\nvn 0 0 1\nf 1//2 2//2 3//1", "too few numbers"},
        {"vt -1.#IND 0\nf 1/2 2/2 3/2", "\"-1.#IND\""},
        {"v inf 0 0\nv 0 3 0\nf 1 2 6", "\"inf\""},
        {"v 0 3 0 nan nan nan\nf 1 2 5", "\"nan\""},
        {"f 1 2\nf 1 2 3", "2 corners"},
        {"f\nf 1 2 3", "0 corners"},
        {"f 1/9 2/9 3/1", "texture coordinate \"9\""},
        {"f 1/0/0 2/0/0 3/0/0", "texture coordinate \"0\""},
        {"f 1//x 2 3", "normal \"x\""},
        {"l 1 2\nf 1 2 3", "\"l\" is not drawn"},
        {"usemtl gold\nf 1 2 3\nusemtl unused", "no library defines the material \"gold\""},
    };
    for (const auto& [text, warning] : cases) {
        EXPECT_EQ(Read(std::string(Corners) + text, false).GetTriangleCount(), 1U) << text;
        const Mesh mesh = Read(std::string(Corners) + text);
        EXPECT_THAT(Warnings, ElementsAre(AllOf(HasSubstr("art/a.obj:6: "), HasSubstr(warning))));
        for (const MeshVertex& vertex : mesh.GetParts()[0].Vertices) EXPECT_EQ(vertex.Normal, Vector3D(0, 0, -1));
    }
}

TEST_F(ObjInMemory, ALostFaceIsAWarningOrElseAnError) {
    for (const char* face : {"f 1 2 9", "f 0 1 2", "f 1 2 x", "v nan 0 0\nf 1 2 5"}) {
        const std::string text = std::string(Corners) + face + "\nf 1 3 4";
        EXPECT_EQ(Read(text).GetTriangleCount(), 1U);
        EXPECT_THAT(Warnings, testing::Contains(HasSubstr("a face uses vertex")));
        EXPECT_THAT(GetError([&] { Read(text, false); }), HasSubstr("a face uses vertex"));
    }
}

TEST_F(ObjInMemory, ManyFaultsOfOneKindAreCountedAndHideNoOther) {
    std::string text = Corners;
    for (int i = 0; i < 500; ++i) text += "vn nan nan nan\n";
    Read(text + "f 1 2\nf 1 2 3");
    ASSERT_EQ(Warnings.size(), 12U);
    EXPECT_THAT(Warnings[10], HasSubstr("2 corners"));
    EXPECT_THAT(Warnings[11], HasSubstr("and 489 more"));
}

TEST_F(ObjInMemory, TheWholeFileSaysWhetherVertexColoursAreBytes) {
    const auto getTints = [&](const std::string& third) {
        const Mesh mesh = Read("V 0 0 0 1 1 1\nv 1 0 0 0 1 0\nv 0 1 0 " + third + "\nF 1 3 2");
        const std::vector<MeshVertex>& vertices = mesh.GetParts()[0].Vertices;
        return std::pair(vertices[0].Tint, vertices[1].Tint);
    };
    EXPECT_EQ(getTints("200 9 0"), std::pair(Color{1, 1, 1}, Color{0, 1, 0}));
    EXPECT_EQ(getTints("0.5 1.001 0"), std::pair(colors::White, Color{0, 255, 0}));
    EXPECT_EQ(getTints("1 0 0"), std::pair(colors::White, Color{0, 255, 0}));
}

TEST_F(ObjInMemory, KeywordsMayHaveAnyCaseAndFilesAnyOfTheUsualNames) {
    AddPicture("art/red brick.png", colors::Red, colors::Blue);
    for (const char* statement : {"map_kd red brick.png", "MAP_KD ../art/./red brick.png",
                                  "map_Kd D:\\me\\red brick.png", "map_Kd -blendu on \"red brick.png\" # baked"}) {
        EXPECT_EQ(DrawHalves(statement), std::pair(colors::Red, colors::Blue)) << statement;
        EXPECT_THAT(Warnings, IsEmpty());
    }
    EXPECT_EQ(ReadSquare("KD 1 0 0\nTR 0.2").GetParts()[0].Tint, (Color{255, 0, 0, 204}));
    EXPECT_EQ(ReadSquare("D 0.2\nTr 0.2").GetParts()[0].Tint.A, 51);
}

TEST_F(ObjInMemory, AMaskCutsHoles) {
    constexpr Color Red{255, 0, 0};
    constexpr Color Clear = colors::Transparent;
    Files["art/red.png"] = EncodePng(Image(1, 3, Red));
    Files["art/wide.png"] = EncodePng(Image(8, 8, Red));
    AddPicture("art/grey.png", colors::Black, colors::White);
    AddPicture("art/alpha.png", Clear, colors::Black);
    AddPicture("art/half.png", Clear, Red.WithAlpha(128));
    AddPicture("art/channels.png", Red, {0, 255, 0});
    for (const char* statements :
         {"Kd 1 0 0\nmap_d grey.png", "map_Kd wide.png\nmap_d grey.png", "map_Kd red.png\nmap_d grey.png",
          "map_d alpha.png\nmap_Kd wide.png\nd 0", "map_Kd wide.png\nmap_d -imfchan g channels.png"}) {
        EXPECT_EQ(DrawHalves(statements), std::pair(Clear, Red)) << statements;
        EXPECT_THAT(Warnings, IsEmpty());
    }
    EXPECT_EQ(DrawHalves("map_Kd half.png\nmap_d half.png"), std::pair(Clear, Red.WithAlpha(128)));
    EXPECT_EQ(DrawHalves("map_Kd grey.png\nmap_d grey.png"), std::pair(colors::Black, colors::White));
}

TEST_F(ObjInMemory, WhatAUsedMaterialLosesIsAWarning) {
    AddPicture("art/a.png", colors::Red, colors::Blue);
    const std::pair<const char*, const char*> cases[] = {{"Kd 0,5 1 1", "\"0,5\""},
                                                         {"d", "too few numbers"},
                                                         {"Ke 1 0 0", "\"ke\" is not applied"},
                                                         {"bump a.png", "\"bump\""},
                                                         {"map_d lost.png", "art/lost.png"},
                                                         {"map_Kd -clamp on a.png", "-clamp"},
                                                         {"map_Kd a.mtl", "not a PNG"},
                                                         {"map_d -s 2 a.png\nmap_Kd a.png", "same -s and -o"}};
    for (const auto& [statement, warning] : cases) {
        EXPECT_EQ(ReadSquare(statement).GetTriangleCount(), 2U);
        EXPECT_THAT(Warnings, ElementsAre(AllOf(HasSubstr("art/a.mtl:2: "), HasSubstr(warning))));
    }
    ReadSquare("Ka 1 1 1\nKs 0.5 0.5 0.5\nNs 250\nKe 0 0 0\nTf 1 1 1\nillum 2\nnewmtl unused\nmap_Kd lost.png\nKd x");
    EXPECT_THAT(Warnings, IsEmpty());
}

}  // namespace
}  // namespace rostrum::test
