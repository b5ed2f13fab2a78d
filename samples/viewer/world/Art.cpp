#include "world/Art.h"

#include <algorithm>
#include <string_view>

#include "world/Noise.h"

namespace rostrum::viewer::art {
namespace {

constexpr Color Sunlight = Color::FromHex(0xfff6b8);
constexpr Color Dusk = Color::FromHex(0x172c48);
constexpr Color Cream = Color::FromHex(0xfff6e0);

/// One of four tones of a colour, for `light` from -1 to 1. Lights lean to yellow and shadows to blue.
Color Shade(Color color, double light) {
    if (light > 0.5) return Mix(color, Sunlight, 0.35);
    return light > -0.05 ? color : Mix(color, Dusk, light > -0.55 ? 0.24 : 0.48);
}

/// A row of text for each row of pixels. Capitals are lit, and small letters in shade.
Image FromText(std::initializer_list<std::string_view> rows, Color accent = colors::Red) {
    Image image(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
    const std::pair<char, Color> palette[] = {{'A', accent},
                                              {'a', Shade(accent, -0.3)},
                                              {'+', Shade(accent, 1)},
                                              {'-', Shade(accent, -1)},
                                              {'W', Cream},
                                              {'w', Color::FromHex(0xd8c8b8)},
                                              {'B', Color::FromHex(0xb9814f)},
                                              {'b', Color::FromHex(0x7c5040)},
                                              {'S', Color::FromHex(0xa9a8b4)},
                                              {'s', Color::FromHex(0x737389)},
                                              {'G', Color::FromHex(0x4d7fa8)},
                                              {'Y', Color::FromHex(0xffe27a)},
                                              {'#', Color::FromHex(0x3d3550)}};
    for (int y = 0; y < image.GetHeight(); ++y)
        for (int x = 0; x < image.GetWidth(); ++x)
            for (const auto& [letter, color] : palette)
                if (rows.begin()[y][x] == letter) image.SetPixel(x, y, color);
    return image;
}

/// Paints a disc as a lit ball. `tone` turns the light at a pixel, from -1 to 1, into its colour.
template <class Tone>
void PaintBall(Image& image, Vector2D centre, Vector2D radii, const Tone& tone) {
    for (int y = 0; y < image.GetHeight(); ++y) {
        for (int x = 0; x < image.GetWidth(); ++x) {
            const Vector2D out{(x + 0.5 - centre.X) / radii.X, (y + 0.5 - centre.Y) / radii.Y};
            if (out.LengthSquared() <= 1) image.SetPixel(x, y, tone(Dot(out, {-0.5, -0.85}), x, y));
        }
    }
}

}  // namespace

Image MakeTree(Color leaves, int seed) {
    Image image(22, 25);
    for (int y = 16; y < 25; ++y)
        for (int x = 10; x < 13; ++x) image.SetPixel(x, y, Shade(Color::FromHex(0x8a5a3c), x == 10 && y > 20 ? 0 : -1));
    int clump = 0;
    for (const Vector2D centre : {Vector2D{11, 15}, {15.5, 13}, {6.5, 13}, {14, 8}, {8, 8}, {10.5, 6}, {10, 11}}) {
        const double radius = 4.2 + 1.3 * Hash(++clump, 0, seed);
        PaintBall(image, centre, {radius + 0.4, radius}, [&](double light, int x, int y) {
            return Shade(leaves, 0.55 * light + (22 - 0.6 * x - 1.35 * y) / 17 + 0.3 * (Hash(x, y, seed) - 0.5));
        });
    }
    return image;
}

Image MakePine(int seed) {
    const int tiers = 3 + seed % 2, height = 6 * tiers + 6;
    const Color needles = Color::FromHex(seed % 3 == 0 ? 0x3a9467 : 0x2b7f62);
    Image image(17, height);
    for (int y = height - 4; y < height; ++y)
        for (int x = 7; x < 10; ++x) image.SetPixel(x, y, Color::FromHex(0x5c4038));
    for (int tier = tiers - 1; tier >= 0; --tier) {
        for (int row = 0; row < 9; ++row) {
            const int reach = (row * (4 + tier) + 8 * tier) / 10;
            for (int x = -reach; x <= reach; ++x) {
                const double light =
                    -0.75 * x / (reach + 1) + (tier > 0 && row < 5 ? -0.6 : 0.1) + 0.3 * (Hash(x, row, seed) - 0.5);
                if (row < 8 || x % 2 == 0) image.SetPixel(8 + x, 6 * tier + row, Shade(needles, light));
            }
        }
    }
    return image;
}

Image MakeCloud(int seed) {
    Image image(104, 44);
    for (int puff = 0; puff < 16; ++puff) {
        const double across = 2 * Hash(puff, 0, seed) - 1;
        const double radius = 6 + 9 * (1 - std::abs(across)) * (0.5 + Hash(puff, 1, seed) / 2);
        const Vector2D centre{52 + 40 * across, 31 + 0.7 * puff - 1.15 * radius};
        PaintBall(image, centre, {1.25 * radius, radius}, [&](double light, int /*x*/, int y) {
            const double tone = light + (30 - y) / 14.0;
            return Color::FromHex(tone > -0.35 ? 0xffffff : tone > -1.1 ? 0xe4f1fb : 0xc5dcf2);
        });
    }
    return image;
}

Image MakeRock(int seed) {
    Image image(14, 9);
    const auto tone = [](double light, int /*x*/, int /*y*/) { return Shade(Color::FromHex(0xa9a8b4), light); };
    PaintBall(image, {6, 6}, {4 + Hash(0, 0, seed), 4 + 2 * Hash(1, 0, seed)}, tone);
    PaintBall(image, {seed % 2 == 0 ? 10.5 : 3, 7.5}, {3, 2.6}, tone);
    return image;
}

// clang-format off
Image MakeHouse(Color roof, bool tall) {
    if (tall) {
        return FromText({"         ++A         ",
                         "       +++AAaa  Ss   ",
                         "     ++A++AAaAaaSs   ",
                         "   ++A++A+AaAaaAas   ",
                         " ++A++A+++AAaAaaAaaa ",
                         "+A++A++A++AaaaAaaAaaa",
                         "++A++A+++A-aAaaAaaAaa",
                         "+++A++A+A-w-aaaaAaaaa",
                         "+A++A+AA-wWw--aaaaAaa",
                         "++A+AA--wWWWww--aaaaa",
                         "++AA--wwWWGWWWww--aaa",
                         "AA--wwWWWWGWWWWWww--a",
                         "--wwWWWWWWWWWWWWWWw--",
                         " bBBBBBBBBBBBBBBBBbb ",
                         " bWWWWWWWWWWWWWWWWwb ",
                         " bWWGGWWWWGGWWWGGWwb ",
                         " bWWGGWWWWGGWWWGGWwb ",
                         " bWWAAWWWWAAWWWAAWwb ",
                         " bWWWWWWWWWWWWWWWWwb ",
                         " bWWWWWWWbbbbWWWWWwb ",
                         " bWWGGWWWbBBbWWGGWwb ",
                         " bWWGGWWWbBBbWWGGWwb ",
                         " bWWWWWWWbBYbWWWWWwb ",
                         " sSSSSSSSbBBbSSSSSss "}, roof);
    }
    return FromText({"                   SSs      ",
                     "                   Sss      ",
                     "   ++++++++++++++++Sss+++   ",
                     "  +AAAAAAAAAAAAAAAASssaAAa  ",
                     "  +AAaAAAaAAAaAAAaAAaaaAAa  ",
                     "  +aaaaaaaaaaaaaaaaaaaaaaa  ",
                     " +AAAAAAAAAAAAAAAAAAAAAAAAa ",
                     " +AaAAAaAAAaAAAaAAAaAAAaAAa ",
                     " +aaaaaaaaaaaaaaaaaaaaaaaaa ",
                     "+AAAAAAAAAAAAAAAAAAAAAAAAAAa",
                     "+AAAAaAAAaAAAaAAAaAAAaAAAaAa",
                     "a---------------------------",
                     "  wwwwwwwwwwwwwwwwwwwwwwww  ",
                     "  WWWWWWWWWWWWWWWWWWWWWWww  ",
                     "  WWbGGGbWWWbbbbWWbGGGbWww  ",
                     "  WWbGGGbWWWbBBbWWbGGGbWww  ",
                     "  WWbGGGbWWWbBBbWWbGGGbWww  ",
                     "  WWWwwwWWWWbBYbWWWwwwWWww  ",
                     "  WWWWWWWWWWbBBbWWWWWWWWww  ",
                     "  SSSSSSSSSSbBBbSSSSSSSSss  "}, roof);
}

Image MakeWindmill() {
    return FromText({"       +Aa       ",
                     "     ++AAAaa     ",
                     "    ++AAAAAaa    ",
                     "   ++AAAAAAaaa   ",
                     "   +AAAAAAAaaa   ",
                     "  a------------  ",
                     "    wwwwwwwww    ",
                     "    WWWWWWWww    ",
                     "    WWWWWWWww    ",
                     "   WWWWWWWWwww   ",
                     "   WWWWWWWWwww   ",
                     "   WWWWWWWWwww   ",
                     "   WWWWGGWWwww   ",
                     "   WWWWGGWWwww   ",
                     "  WWWWWWWWWWwww  ",
                     "  WWWWWWWWWWwww  ",
                     " BBBBBBBBBBBbbbb ",
                     "  wwwwwwwwwwwww  ",
                     "  WWWWWWWWWWwww  ",
                     " WWWWWWWWWWWwwww ",
                     " WWWWWbbbbWWwwww ",
                     " WWWWWbBBbWWwwww ",
                     " WWWWWbBBbWWwwww ",
                     " SSSSSbBBbSSssss ",
                     " SSSSSbBBbSSssss "}, Color::FromHex(0xc8553d));
}

Image MakeBoat(Color stripe) {
    return FromText({"          AAb            ",
                     "            b            ",
                     "           Wb            ",
                     "          WWbW           ",
                     "          WWbW           ",
                     "         WWWbWw          ",
                     "        WWWWbWWw         ",
                     "        AAAAbWWw         ",
                     "       AAAAAbWWWw        ",
                     "      WWWWWWbWWWWw       ",
                     "      WWWWWWbWWWWw       ",
                     "     WWWWWWWbWWWWWw      ",
                     "    AAAAAAAAbWWWWWWw     ",
                     "    AAAAAAAAbWWWWWWw     ",
                     "   WWWWWWWWWbWWWWWWWw    ",
                     "  wwwwwwwwwwbwwwwwwwww   ",
                     "            b          BB",
                     " BBBBBBBBBBBbBBBBBBBBBBb ",
                     " AAAAAAAAAAAAAAAAAAAAAa  ",
                     "  bBBBBBBBBBBBBBBBBBBb   ",
                     "   bbbbbbbbbbbbbbbbbb    "}, stripe);
}

Image MakeSheep() {
    return FromText({" WWWW   ",
                     "WWWWWW##",
                     "WWWWWw##",
                     " wwwww  ",
                     " #  #   "});
}

Image MakeLighthouse() {
    const Image lantern = FromText({"       #       ",
                                    "      +Aa      ",
                                    "     +AAAa     ",
                                    "    +AAAAaa    ",
                                    "    #YYWYY#    ",
                                    "    #YWWWY#    ",
                                    "    #YYWYY#    ",
                                    "  # # # # # #  ",
                                    "  ###########  "});
    // clang-format on
    Image image(15, 46);
    std::ranges::copy(lantern.GetPixels(), image.GetPixels().begin());
    for (int y = lantern.GetHeight(); y < image.GetHeight(); ++y) {
        const int reach = 3 + y / 11;
        for (int x = -reach; x <= reach; ++x) {
            const Color paint = (y - x * x / 14 + 2) / 7 % 2 == 0 ? colors::Red : Cream;
            const bool opening = y > 40 ? std::abs(x) < 2 : x == 0 && y % 14 > 6 && y % 14 < 10;
            image.SetPixel(7 + x, y, opening ? Dusk : Shade(paint, 0.25 - 0.75 * x / reach));
        }
    }
    return image;
}

Image MakeSails() {
    Image image(37, 37);
    for (int along = 0; along <= 18; ++along) {
        for (int across = 0; across <= (along > 4 ? 5 : 0); ++across) {
            const bool frame = across == 5 || along % 4 == 2;
            const Color color = across == 0 ? Color::FromHex(0x7c5040) : frame ? Color::FromHex(0xb9814f) : Cream;
            for (const auto& [x, y] : {std::pair{along, across}, {-across, along}, {-along, -across}, {across, -along}})
                image.SetPixel(18 + x, 18 + y, color);
        }
    }
    return image;
}

Image MakePier() {
    Image image(34, 58);
    for (int y = 0; y < image.GetHeight(); ++y) {
        const int reach = y < 42 ? 6 : 16;
        for (int x = -reach; x < reach; ++x) {
            const Color plank = Shade(Color::FromHex(0xc4915c), y % 3 == 2 ? -0.3 : 1.2 * Hash(0, y / 3, 1) - 0.04);
            const bool post = (x + 16) % 10 < 2;
            if (y < 54 || post) image.SetPixel(17 + x, y, y < 52 ? plank : Color::FromHex(0x6b4638));
        }
    }
    return image;
}

Image MakeBalloon(Color stripe) {
    Image image(31, 44);
    for (int y = 0; y < 35; ++y) {
        // A ball above, and below it the cone that touches the ball.
        const double reach = y < 24 ? std::sqrt(15.5 * 15.5 - (y - 15.0) * (y - 15.0)) : 12.4 - 0.82 * (y - 24);
        for (int x = -static_cast<int>(reach); x <= reach; ++x) {
            const auto gore = static_cast<int>(std::lround(std::asin(x / reach) * 2.3));
            image.SetPixel(15 + x, y, Shade(gore % 2 == 0 ? stripe : Cream, 0.2 - 0.5 * x / reach - (y - 15) / 45.0));
        }
    }
    for (int y = 35; y < 44; ++y)
        for (int x = 12; x <= 18; ++x)
            if (y > 38 || x == 12 || x == 18)
                image.SetPixel(x, y, Shade(Color::FromHex(0xb9814f), y == 39 ? 1 : x < 16 && y > 38 ? 0 : -1));
    return image;
}

Image AddShadow(const Image& picture) {
    const int height = picture.GetHeight(), margin = height / 2 + 2;
    Image image(picture.GetWidth() + 2 * margin, height + 1);
    // The higher a pixel is, the further east its shadow falls. The ground is seen at a slant, so that is squashed.
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < picture.GetWidth(); ++x)
            if (picture.GetPixel(x, y).A > 0)
                image.SetPixel(margin + x + 1 + (height - y) / 2, height - (height - y) * 2 / 5, Dusk.Faded(0.26));
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < picture.GetWidth(); ++x)
            if (picture.GetPixel(x, y).A > 0) image.SetPixel(margin + x, y, picture.GetPixel(x, y));
    return image;
}

}  // namespace rostrum::viewer::art
