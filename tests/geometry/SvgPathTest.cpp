// Reading SVG path data.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "Polygons.h"

namespace rostrum::test {
namespace {

using testing::HasSubstr;

/// A stroke shows open contours and the order of points, which a fill would hide.
Polygons Ink(const Path& path) { return Trace(path, Stroke{.Width = 0.5}, Matrix3x3::Scale({8, 8})); }

void ExpectReadsAs(std::string_view data, const Path& expected) {
    ASSERT_FALSE(Ink(expected).empty());
    EXPECT_EQ(Ink(Path::FromSvg(data)), Ink(expected)) << data;
}

std::string GetSvgError(std::string_view data) {
    return GetError([&] { (void)Path::FromSvg(data); });
}

TEST(SvgPath, ReadsLinesInEveryForm) {
    const Path expected = Path().AddPolygon({{1, 2}, {9, 2}, {9, 7}, {4, 8}});
    for (const char* data : {"M1 2L9 2L9 7L4 8Z", "M1,2 9,2 9,7 4,8z", "m1 2 8 0 0 5-5 1z", "M1 2H5 9V7L4 8Z",
                             "m1 2h8v5l-5 1zz", " \t\r\nM 1 , 2\fH 9, V 7 L 4 8 Z\n"})
        EXPECT_TRUE(IsWithin(1e-3, Area(Ink(Path::FromSvg(data))), Area(Ink(expected)))) << data;
}

TEST(SvgPath, ReadsPackedNumbers) {
    ExpectReadsAs("M.5.25-1.5-.5+2e1.125E+2 25e-1 3.",
                  Path().AddPolyline({{0.5, 0.25}, {-1.5, -0.5}, {20, 12.5}, {2.5, 3}}));
    ExpectReadsAs("M0 0a2 2 0 014 0 3 3 0 10.5.5", Path::FromSvg("M0 0 A2,2,0,0,1,4,0 A 3 3 0 1 0 4.5 0.5"));
}

TEST(SvgPath, GoesOnFromTheStartOfAClosedContour) {
    const Path triangle = Path().AddPolygon({{5, 5}, {9, 5}, {9, 9}});
    ExpectReadsAs("M5 5h4v4zl-3 1", Path(triangle).AddPolyline({{5, 5}, {2, 6}}));
    ExpectReadsAs("M5 5h4v4zm-3 1h1", Path(triangle).AddPolyline({{2, 6}, {3, 6}}));
    ExpectReadsAs("M5 5h4v4za1 1 0 0 0-2 0", Path(triangle).AddPath(Path::FromSvg("M5 5A1 1 0 0 0 3 5")));
}

TEST(SvgPath, SmoothCurvesMirrorOnlyTheirOwnKind) {
    const Path cubics = Path().MoveTo({1, 1}).CubicTo({2, 5}, {4, 6}, {7, 2}).CubicTo({10, -2}, {12, 0}, {13, 4});
    ExpectReadsAs("M1 1C2 5 4 6 7 2S12 0 13 4", cubics);
    ExpectReadsAs("m1 1c1 4 3 5 6 1s5-2 6 2", cubics);
    ExpectReadsAs("m1 1c1 4 3 5 6 1 3-4 5-2 6 2", cubics);

    const Path wave = Path().MoveTo({}).QuadraticTo({2, 3}, {4, 0}).QuadraticTo({6, -3}, {8, 0});
    ExpectReadsAs("M0 0Q2 3 4 0T8 0 12 0", Path(wave).QuadraticTo({10, 3}, {12, 0}));
    ExpectReadsAs("M0 0q2 3 4 0t4 0s1 5 4 1", Path(wave).CubicTo({8, 0}, {9, 5}, {12, 1}));
    ExpectReadsAs("M0 0q2 3 4 0t4 0h1t2 2", Path(wave).LineTo({9, 0}).QuadraticTo({9, 0}, {11, 2}));
}

// The ellipse is chosen first, by its centre and angles, and the command is worked out from it.
TEST(SvgPath, ArcsLieExactlyOnTheirEllipse) {
    Random random(15);
    for (int i = 0; i < 200; ++i) {
        const Vector2D centre = random.Inside(Rect{}.Grown(50));
        const Vector2D radii{random.Between(5, 40), random.Between(5, 40)};
        const double tilt = random.Between(-400, 400);
        const double first = random.Between(0, 360);
        const double sweep = random.Between(5, 355) * (i % 2 == 0 ? 1 : -1);
        const auto pointAt = [&](double share) {
            const double radians = (first + share * sweep) * MM::Pi / 180;
            return centre + Vector2D{radii.X * std::cos(radians), radii.Y * std::sin(radians)}.Rotated(tilt);
        };
        const std::string data =
            fmt::format("M{} {}A{} {} {} {:d} {:d} {} {}", pointAt(0).X, pointAt(0).Y, radii.X, radii.Y, tilt,
                        std::abs(sweep) > 180, sweep > 0, pointAt(1).X, pointAt(1).Y);
        const Path path = Path::FromSvg(data);
        for (const Vector2D point : Sample(13, pointAt)) ASSERT_TRUE(path.IsNear(point, 1e-6)) << data;
        EXPECT_FALSE(path.IsNear(pointAt(0.5 + 180 / std::abs(sweep)), 1e-3)) << data;
    }
}

TEST(SvgPath, MendsRadiiAsTheStandardSays) {
    for (const char* data : {"M0 0A10 5 0 0 1 20 0", "M0 0A2 1 0 1 1 20 0", "M0 0A-2e-300-1e-300 0 0 1 20 0"}) {
        EXPECT_TRUE(IsNear(Path::FromSvg(data).GetBounds().Min, {0, -5})) << data;
        EXPECT_TRUE(IsNear(Path::FromSvg(data).GetBounds().Max, {20, 0})) << data;
    }
    const Path line = Path().AddPolyline({{0, 0}, {6, 2}});
    ExpectReadsAs("M0 0A0 5 0 1 1 6 2", line);
    ExpectReadsAs("M0 0A0 0 0 1 1 6 2", line);
    ExpectReadsAs("M0 0L6 2A5 5 0 1 1 6 2", line);
}

// A chord c of a circle of radius r is c² / 8r from its arc.
TEST(SvgPath, NearlyStraightArcsKeepTheirBulge) {
    const Rect bounds = Path::FromSvg("M0 0A1e12 1e12 0 0 0 8 0").GetBounds();
    EXPECT_NEAR(bounds.Max.Y, 8e-12, 1e-18);
    EXPECT_EQ(bounds.GetSize().X, 8);
}

TEST(SvgPath, NoDataIsAnEmptyPath) {
    EXPECT_TRUE(Path::FromSvg("").IsEmpty());
    EXPECT_TRUE(Path::FromSvg(" \n").IsEmpty());
}

TEST(SvgPath, ErrorsGiveThePlace) {
    EXPECT_EQ(GetSvgError("M0 0L5 x7"),
              R"(Path::FromSvg: character 8: expected a number, but found "x7"; correct the data there)");
    const std::pair<const char*, const char*> faults[] = {
        {"L1 1", "character 1: expected M or m"},
        {"1 1", "character 1: expected M or m"},
        {"M1", "character 3: expected a number, but the data ends"},
        {"M0 0C1 1 2 2z", "character 13: expected a number"},
        {"M0 0B1", "character 5: expected a command"},
        {"M0 0z1 1", "character 6: expected a command"},
        {"M0,,0", "character 4: expected a number"},
        {"M0 -inf", "character 4: expected a number"},
        {"M0 --1", "character 4: expected a number"},
        {"M0 .", "character 4: expected a number"},
        {"M0 1e999", "character 4: expected a number that fits"},
        {"M0 0a1 1 0 2 0 1 1", "character 12: expected an arc's flag"},
        {"M0 0h1e308 1e308", "character 12: expected a segment whose points fit"},
        {"M0 0\x1b[2J", R"(found "\x1b[2J")"},
        {"M0 0 xéééééééé", R"(found "xééééééé")"},
        {R"(<svg><path d="M0 0h1"/></svg>)", "SVG markup"},
    };
    for (const auto& [data, message] : faults) EXPECT_THAT(GetSvgError(data), HasSubstr(message));
}

}  // namespace
}  // namespace rostrum::test
