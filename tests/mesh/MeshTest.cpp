// Making meshes: from vertices, from shapes and from OBJ files.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/mesh/ObjFile.h>

#include "support/Space.h"
#include "support/Support.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view ObjSquare = "v 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n";

Mesh ReadObjText(std::string_view text) { return ReadObj(ScratchFolder().Write("model.obj", text)); }

/// Calls `visit` with the corners of each triangle, and with its normal, which is as long as the triangle is large.
template <class Visit>
void ForEachFace(const Mesh& mesh, const Visit& visit) {
    for (const MeshPart& part : mesh.GetParts())
        for (std::size_t i = 0; i < part.Indices.size(); i += 3) {
            const std::array corners{part.Vertices[part.Indices[i]], part.Vertices[part.Indices[i + 1]],
                                     part.Vertices[part.Indices[i + 2]]};
            const Vector3D first = corners[0].Position;
            visit(corners, Cross(corners[1].Position - first, corners[2].Position - first) / 2);
        }
}

/// Positive only if the faces run clockwise as seen from outside.
double GetVolume(const Mesh& mesh) {
    double volume = 0;
    ForEachFace(mesh, [&](const auto& corners, Vector3D normal) { volume += Dot(corners[0].Position, normal) / 3; });
    return volume;
}

/// Triangles that overlapped, or reached outside, would add up to more than the counter-clockwise `outline` holds.
void ExpectFilledExactly(const std::vector<Vector2D>& outline) {
    std::string text, face = "f";
    double expected = 0, area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        text += fmt::format("v {} 0 {}\n", outline[i].X, outline[i].Y);
        face += fmt::format(" {}", i + 1);
        expected += Cross(outline[i], outline[(i + 1) % outline.size()]) / 2;
    }
    ForEachFace(ReadObjText(text + face), [&](const auto&, Vector3D normal) { area += normal.Length(); });
    EXPECT_NEAR(area, expected, 1e-9) << outline.size() << " corners";
}

TEST(Mesh, ShapesAreClosedAndFaceOutwards) {
    EXPECT_NEAR(GetVolume(Mesh::Cube(2)), 8, 1e-12);
    EXPECT_NEAR(GetVolume(Mesh::Sphere(1, 128)), 4 * MM::Pi / 3, 0.01);
    EXPECT_EQ(Mesh::Plane(4).GetBounds(), (Box{{-2, 0, -2}, {2, 0, 2}}));
    for (const Mesh& mesh : {Mesh::Cube(), Mesh::Sphere(), Mesh::Plane()})
        ForEachFace(mesh, [](const auto& corners, Vector3D normal) {
            for (const MeshVertex& corner : corners) EXPECT_GT(Dot(corner.Normal, normal.Normalized()), 0.98);
        });
}

TEST(Mesh, MissingNormalsComeFromTheFaces) {
    const Mesh mesh({{{0, 0, 0}}, {{0, 1, 0}}, {{1, 0, 0}, {0, 5, 0}}}, {0, 1, 2});
    EXPECT_EQ(mesh.GetParts()[0].Vertices[0].Normal, Vector3D(0, 0, -1));
    EXPECT_EQ(mesh.GetParts()[0].Vertices[2].Normal, Vector3D(0, 1, 0));
}

TEST(Mesh, BadInputIsAnError) {
    const std::vector<MeshVertex> three(3);
    EXPECT_THAT(GetError([&] { Mesh(three, {0, 1, 3}); }), HasSubstr("index 2 is 3"));
    EXPECT_THAT(GetError([&] { Mesh(three, {0, 1}); }), HasSubstr("2 indices"));
    EXPECT_THAT(GetError([&] { Mesh({{{0, std::nan(""), 0}}}, {0, 0, 0}); }), HasSubstr("vertex 0"));
}

TEST(ObjFile, TurnsTheModelLeftHandedWithoutMirroringIt) {
    const Mesh mesh = ReadObjText("v 0 0 1\nv 2 0 1\nv 0 1 1\nvt 0.25 0.125\nvn 0 0 2\nf 1/1/1 2/1/1 3/1/1\n");
    EXPECT_EQ(mesh.GetBounds(), (Box{{0, 0, -1}, {2, 1, -1}}));
    ForEachFace(mesh, [](const auto& corners, Vector3D normal) {
        EXPECT_EQ(normal, Vector3D(0, 0, -1));
        EXPECT_EQ(corners[0].Normal, Vector3D(0, 0, -1));
        EXPECT_EQ(corners[0].TexCoord, Vector2D(0.25, 0.875));
    });
}

TEST(ObjFile, ReadsTheWaysThatFilesAreWritten) {
    for (const std::string& text : {
             "\xEF\xBB\xBF" + std::string(ObjSquare) + "f 1 2 3 4",
             std::string(ObjSquare) + "o a\ng b\nusemtl None\nl 1 2\nf -4 -3 -2 -1 # the only face\n",
             std::string(ObjSquare) + "f 1 2 \\\r\n  3 4\r\n",
             std::string(ObjSquare) + "vn 0 0 1\nf 1//1 2//1 3//1\nf 1//1 3//1 4//1\n",
             std::string("v\t0 0 +1.0 1\r  v 1e0 0 1\r\rv 1 1. 1\rv .0 1 1 \rf 1// 2// 3// 4//\r"),
         }) {
        const Mesh mesh = ReadObjText(text);
        EXPECT_EQ(mesh.GetBounds(), (Box{{0, 0, -1}, {1, 1, -1}})) << text;
        EXPECT_EQ(mesh.GetTriangleCount(), 2U) << text;
        EXPECT_EQ(mesh.GetParts()[0].Vertices.size(), 4U) << text;
    }
}

TEST(ObjFile, ConcaveFacesAreFilledExactly) {
    Random random(1);
    for (const int count : {4, 4, 4, 5, 9, 40, 300}) {
        std::vector<Vector2D> star(count);
        for (int i = 0; i < count; ++i) {
            const double degrees = 360 * (i + random.Between(0, 0.9)) / count;
            star[i] = random.Between(0.1, 1) * Vector2D::FromAngle(degrees);
        }
        ExpectFilledExactly(star);
    }
}

// Its only ears are at its two ends, and half of its corners are dents.
TEST(ObjFile, SoIsALongZigzag) {
    constexpr int Length = 2000;
    std::vector<Vector2D> band(2 * Length);
    for (int x = 0; x < Length; ++x) {
        band[x] = {x, x % 2 * 3};
        band[band.size() - 1 - x] = band[x] + Vector2D{0, 1};
    }
    ExpectFilledExactly(band);
}

// Corners that lie in a line, or on another corner's diagonal, are the hard ones.
TEST(ObjFile, SoAreOutlinesOnAGrid) {
    Random random(2);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Vector2D> outline(24);
        for (int x = 0; x < 12; ++x) {
            outline[x] = {x, random.Below(3)};
            outline[23 - x] = outline[x] + Vector2D{0, 1 + random.Below(2)};
        }
        std::ranges::rotate(outline, outline.begin() + random.Below(24));
        ExpectFilledExactly(outline);
    }
}

TEST(ObjFile, NormalsAreSmoothExceptAtCreasesOrWhenTurnedOff) {
    const auto countVertices = [](const std::string& fold, const std::string& smoothing) {
        return ReadObjText("v 0 0 0\nv 0 1 0\nv -1 0 0\nv " + fold + "\n" + smoothing + "\nf 1 2 3\nf 2 1 4\n")
            .GetParts()[0]
            .Vertices.size();
    };
    EXPECT_EQ(countVertices("1 0 0.3", ""), 4U);
    EXPECT_EQ(countVertices("1 0 0.3", "s off"), 6U);
    EXPECT_EQ(countVertices("0 0 1", "s 1"), 6U);
}

TEST(ObjFile, ReadsVertexColours) {
    const Mesh mesh = ReadObjText("v 0 0 0 1 0.2 0\nv 1 0 0 255 51 0\nv 0 1 0 1 0.2 0 1\nf 1 2 3\n");
    for (const MeshVertex& vertex : mesh.GetParts()[0].Vertices) EXPECT_EQ(vertex.Tint, (Color{255, 51, 0}));
}

TEST(ObjFile, ReadsMaterials) {
    const ScratchFolder folder;
    WritePng(Image(3, 2, colors::Red), folder.GetPath() / "red brick.png");
    folder.Write("my model.mtl",
                 "\xEF\xBB\xBFnewmtl Material #1\r\nKd 1 0.2 0\r\nd 0.4\r\nnewmtl Material #2\r\nKd 0 0 0\r\n"
                 "map_Kd -s 2 2 1 C:\\art\\red brick.png\r\nnewmtl bare\r\nTr 1\r\n");
    const Mesh mesh = ReadObj(folder.Write(
        "my model.obj", "mtllib my model.mtl\n" + std::string(ObjSquare) +
                            "vt 1 1\nusemtl Material #1\nf 1 2 3\nusemtl Material #2\nf 1/1 2/1 3/1\nusemtl bare\n"
                            "f 1 2 3\nusemtl Material #1\nf 1 3 4\n"));
    const auto parts = mesh.GetParts();
    ASSERT_EQ(parts.size(), 3U);
    EXPECT_EQ(parts[0].Indices.size(), 6U);
    EXPECT_EQ(parts[0].Tint, (Color{255, 51, 0, 102}));
    EXPECT_EQ(parts[1].Tint, colors::White);
    EXPECT_EQ(parts[1].Picture.GetWidth(), 3);
    EXPECT_EQ(parts[1].Vertices[0].TexCoord, Vector2D(2, -1));
    EXPECT_EQ(parts[2].Tint, colors::White);
}

TEST(ObjFile, ATexturesScaleAndOffsetMayHaveFewerThanThreeNumbers) {
    const ScratchFolder folder;
    WritePng(Image(3, 2, colors::Red), folder.GetPath() / "brick.png");
    const auto file = folder.Write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nvt 1 1\nf 1/1 1/1 1/1\n");
    for (const auto& [options, texCoord] :
         {std::pair{"-s 2 3", Vector2D(2, -2)}, {"-o -0.5", {0.5, 0}}, {"-clamp on -o 1 1 -bm 1 -s 2", {3, -1}}}) {
        folder.Write("a.mtl", fmt::format("newmtl a\nmap_Kd {} brick.png\n", options));
        const MeshPart part = ReadObj(file).GetParts()[0];
        EXPECT_EQ(part.Picture.GetWidth(), 3) << options;
        EXPECT_EQ(part.Vertices[0].TexCoord, texCoord) << options;
    }
}

TEST(ObjFile, AMissingCompanionIsAWarningOrAnError) {
    const ScratchFolder folder;
    folder.Write("here.mtl", "newmtl a\nKd 1 0 0\nmap_Kd lost.png\n");
    const auto file =
        folder.Write("model.obj", "mtllib gone.mtl here.mtl\n" + std::string(ObjSquare) + "usemtl a\nf 1 2 3\n");
    EXPECT_THAT(GetError([&] { (void)ReadObj(file); }), HasSubstr("gone.mtl"));
    std::vector<std::string> warnings;
    std::vector<std::filesystem::path> files;
    EXPECT_EQ(ReadObj(file, &warnings, files).GetParts()[0].Tint, (Color{255, 0, 0}));
    EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("gone.mtl"), HasSubstr("lost.png")));
    const std::filesystem::path& beside = folder.GetPath();
    EXPECT_THAT(files, testing::ElementsAre(file, beside / "gone.mtl", beside / "here.mtl", beside / "lost.png"));
}

TEST(ObjFile, AFileWithNoSoundFaceIsAnErrorThatNamesTheLine) {
    const std::pair<std::string_view, std::string_view> cases[] = {
        {"f 1 2 5", "model.obj:5: a face uses vertex \"5\", but only 4"},
        {"f 0 1 2", "vertex \"0\""},
        {"f 1 2 -5", "vertex \"-5\""},
        {"f 1 2 99999999999999999999", "vertex \"9999"},
        {"\nf 1 2", "model.obj:6: a face has 2 corners"},
        {"v 1,5 2 3", "model.obj:5: \"1,5\" is not a finite number"},
        {"v nan 2 3", "\"nan\" is not a finite number"},
        {"v \x1b[2J 2 3", "\"\\x1"},
        {"v 1 2", "too few numbers"},
        {"", "4 vertices and no faces"},
        {std::string_view("f\0", 2), "binary or UTF-16"},
    };
    for (const auto& broken : cases)
        EXPECT_THAT(GetError([&] { ReadObjText(std::string(ObjSquare) + std::string(broken.first)); }),
                    HasSubstr(broken.second));
}

TEST(ObjFile, OpensOtherPeoplesModels) {
    SKIP_WITHOUT_DATA();
    const std::pair<const char*, std::size_t> models[] = {{"koala/koala_low_resolution.obj", 7116},
                                                          {"spot/spot_control_mesh.obj", 372},
                                                          {"spot/spot_quadrangulated.obj", 5856},
                                                          {"spot/spot_triangulated.obj", 5856},
                                                          {"wingnut/wingnut.obj", 6090}};
    for (const auto& [name, triangles] : models) {
        const Mesh mesh = ReadObj(GetDataFolder() / "meshes" / name);
        EXPECT_EQ(mesh.GetTriangleCount(), triangles) << name;
        EXPECT_GT(GetVolume(mesh), 0) << name;
    }
}

}  // namespace
}  // namespace rostrum::test
