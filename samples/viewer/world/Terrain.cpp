// Each kind of ground is a layer. A cell's tile is chosen by how deep inside that ground its four corners are, and is
// painted by mixing those depths. Neighbours share two corners, so any two tiles meet without a join.
#include "world/Terrain.h"

#include <algorithm>
#include <array>

#include "world/Geography.h"
#include "world/Noise.h"

namespace rostrum::viewer {
namespace {

using geography::CellSide;

constexpr int PatternCells = 4;  // the grain repeats after this many cells
constexpr int PatternSide = PatternCells * CellSide;

/// What a painter knows about one pixel.
struct Spot {
    double Depth;  ///< Pixels inside the ground, with a little wobble.
    int X, Y;      ///< Within the repeating pattern.
    double Phase;  ///< Of the animation, from 0 up to 1.

    [[nodiscard]] double Speckle(int width, int height, int seed) const { return Hash(X / width, Y / height, seed); }
    /// From -0.5 to 0.5 in an ordered pattern, to dither a border with.
    [[nodiscard]] double Dither() const { return ((X + Y) % 2 * 2 + Y % 2) / 4.0 - 0.375; }
};

struct Ground {
    const char* Name;
    double (*GetDepth)(Vector2D);
    Color (*Paint)(const Spot&);
    int Outermost = -24;  ///< Corner depths are clamped to these, in pixels, so that all the plain cells share tiles.
    int Innermost = 24;
    Vector2D Offset = {};
    int FrameCount = 1;
};

constexpr Color DeepSea = Color::FromHex(0x1b5e9b);

Color PaintSea(const Spot& spot) {
    constexpr std::uint32_t blues[] = {0x8fe6d3, 0x5ad2cd, 0x38b7c9, 0x2a9bc0, 0x2283b4, 0x1e6fa7};
    const double band = std::sqrt(std::max(-spot.Depth + 3 * spot.Dither(), 0.0) / 2.4) - 0.9;
    return band < std::size(blues) - 0.5 ? Color::FromHex(blues[static_cast<int>(std::max(band, 0.0))])
                                         : colors::Transparent;
}

// A line of foam that rolls in, growing as it comes, and another that laps at the sand.
Color PaintSurf(const Spot& spot) {
    const double out = -spot.Depth;
    if (out > -4 && out < 2.2 + std::cos(2 * MM::Pi * spot.Phase)) return {244, 253, 250};
    const bool onWave = std::abs(out - (15 - 12 * spot.Phase)) < 0.7 && spot.Speckle(4, 4, 1) < 0.45 + spot.Phase / 2;
    return onWave ? colors::White.Faded(0.3 + 0.6 * spot.Phase) : colors::Transparent;
}

Color PaintSand(const Spot& spot) {
    if (spot.Depth < 0) return colors::Transparent;
    if (spot.Depth + 2 * spot.Dither() < 3.5) return Color::FromHex(0xe2c48c);
    return Color::FromHex(spot.Speckle(1, 1, 2) < 0.04 ? 0xe6cb94 : 0xf7e3ae);
}

Color PaintTurf(const Spot& spot, std::uint32_t plain, std::uint32_t light, std::uint32_t dark) {
    const double tuft = spot.Speckle(1, 2, 3);
    if (tuft < 0.025) return Color::FromHex(dark);
    const double patch = Noise(Vector2D{spot.X / 16.0, spot.Y / 8.0}, 4, 4);
    return Color::FromHex(tuft > 0.985 || patch + 0.3 * spot.Dither() > 0.45 ? light : plain);
}

Color PaintGrass(const Spot& spot) {
    const double depth = spot.Depth + 1.5 * spot.Speckle(1, 2, 5);
    if (depth < 0) return colors::Transparent;
    if (depth < 1.6) return Color::FromHex(0x69a948);
    if (spot.Speckle(1, 1, 6) < 0.004) return Color::FromHex(spot.X % 2 == 0 ? 0xfff8e4 : 0xffd95e);
    return PaintTurf(spot, 0x8ec850, 0x9ad056, 0x72b349);
}

Color PaintWoods(const Spot& spot) {
    return spot.Depth + 6 * spot.Dither() > 0 ? Color::FromHex(0x1c6a4a).Faded(0.28) : colors::Transparent;
}

Color PaintRoad(const Spot& spot) {
    if (spot.Depth < -1) return colors::Transparent;
    return Color::FromHex(spot.Depth < 0.4 ? 0xb9b061 : spot.Speckle(2, 1, 7) < 0.07 ? 0xd3b57c : 0xead29b);
}

Color PaintWheat(const Spot& spot) {
    if (spot.Depth < 0) return colors::Transparent;
    if (spot.Depth < 1.3) return Color::FromHex(0xb98a3c);
    const int row = (spot.Y + (spot.Speckle(1, 4, 8) < 0.3 ? 1 : 0)) % 4;
    return Color::FromHex(row == 0 ? 0xffe488 : row == 3 ? 0xdca23c : 0xf6c84f);
}

Color PaintLavender(const Spot& spot) {
    if (spot.Depth < 0) return colors::Transparent;
    if (spot.Depth < 1.3 || spot.X % 4 == 0) return Color::FromHex(0x5d9150);
    return Color::FromHex(spot.X % 4 == 3 ? 0x8565c4 : spot.Speckle(1, 1, 9) < 0.3 ? 0xd0b4f5 : 0xa986e0);
}

Color PaintShade(const Spot& spot) { return spot.Depth > 0 ? Color{18, 50, 70, 70} : colors::Transparent; }

Color PaintCliff(const Spot& spot) {
    constexpr std::uint32_t rocks[] = {0x8a6a5c, 0xa88468, 0xa88468, 0xc09c76};
    if (spot.Depth < 0) return colors::Transparent;
    if (spot.Depth < 1.3) return Color::FromHex(0x5a4650);
    const Color rock = Color::FromHex(rocks[static_cast<int>(4 * Hash(spot.X / 3, (spot.Y + spot.X / 3 * 5) / 8, 10))]);
    return Mix(Color::FromHex(0x6b5256), rock, std::floor(spot.Depth / 2.5) / 2 + 0.3);
}

Color PaintHeights(const Spot& spot) {
    const double depth = spot.Depth + 1.5 * spot.Speckle(2, 2, 11);
    if (depth < 0) return colors::Transparent;
    if (depth < 3.2) return Color::FromHex(depth < 1.4 ? 0x4f8f48 : 0xb6de6a);
    return PaintTurf(spot, 0x7fbf55, 0x8cc85a, 0x62a64c);
}

Color PaintLake(const Spot& spot) {
    if (spot.Depth < 0) return spot.Depth > -2.5 ? Color::FromHex(0x4f8f48) : colors::Transparent;
    if (spot.Speckle(4, 1, 13) < 0.03) return Color::FromHex(0xd5f7f0);
    return Color::FromHex(spot.Depth < 2 ? 0x8fe6d3 : spot.Depth + 3 * spot.Dither() < 8 ? 0x5ad2cd : 0x38b7c9);
}

/// All that decides a tile's pixels: the depths at its corners, by rows from the top, and its place in the pattern.
struct TileKey {
    std::array<int, 4> Depths;
    int PatternX, PatternY;

    friend auto operator<=>(const TileKey&, const TileKey&) = default;
};

class TerrainMaker {
public:
    TerrainMaker() {
        for (int y = 0; y < PatternSide; ++y)
            for (int x = 0; x < PatternSide; ++x) m_wobble[y][x] = 1.3 * Noise(Vector2D{x, y} / 8, 12, PatternSide / 8);
    }

    void AddGround(TileMap& map, const Ground& ground) const {
        const std::vector<int> depths = SampleCorners(ground);
        std::map<TileKey, int> numbers;
        std::vector<TileId> cells(geography::Columns * geography::Rows);
        for (int y = 0; y < geography::Rows; ++y) {
            for (int x = 0; x < geography::Columns; ++x) {
                const int *top = &depths[y * (geography::Columns + 1) + x], *bottom = top + geography::Columns + 1;
                const TileKey key{{top[0], top[1], bottom[0], bottom[1]}, x % PatternCells, y % PatternCells};
                if (std::ranges::max(key.Depths) == ground.Outermost) continue;
                cells[y * geography::Columns + x] = 1 + numbers.try_emplace(key, numbers.size()).first->second;
            }
        }
        const TileId first = map.AddTileset(PaintTileset(ground, numbers));
        for (TileId& cell : cells) cell = cell == 0 ? 0 : first + (cell - 1) * ground.FrameCount;
        map.SetTiles(map.AddLayer({.Name = ground.Name, .Offset = ground.Offset}), {0, 0}, geography::Columns, cells);
    }

private:
    static std::vector<int> SampleCorners(const Ground& ground) {
        std::vector<int> depths;
        for (int y = 0; y <= geography::Rows; ++y) {
            for (int x = 0; x <= geography::Columns; ++x) {
                const double cells = ground.GetDepth({x - geography::Columns / 2, geography::Rows / 2 - y});
                depths.push_back(
                    std::clamp(static_cast<int>(std::lround(cells * CellSide)), ground.Outermost, ground.Innermost));
            }
        }
        return depths;
    }

    /// The frames of one key have consecutive numbers.
    [[nodiscard]] Tileset PaintTileset(const Ground& ground, const std::map<TileKey, int>& numbers) const {
        constexpr int columns = 32;
        const int count = ground.FrameCount * static_cast<int>(numbers.size());
        Image sheet(CellSide * columns, CellSide * ((count + columns - 1) / columns));
        Tileset tileset{.Name = ground.Name, .TileWidth = CellSide, .TileHeight = CellSide};
        for (const auto& [key, index] : numbers) {
            const int first = index * ground.FrameCount;
            for (int number = first; number < first + ground.FrameCount; ++number) {
                const Region tile{number % columns * CellSide, number / columns * CellSide, CellSide, CellSide};
                PaintTile(sheet.GetView().Crop(tile), ground, key,
                          static_cast<double>(number - first) / ground.FrameCount);
                if (ground.FrameCount > 1) tileset.Details[first].Animation.push_back({number, 320});
            }
        }
        tileset.Sheet = std::make_shared<const Image>(std::move(sheet));
        return tileset;
    }

    void PaintTile(PixelView tile, const Ground& ground, const TileKey& key, double phase) const {
        for (int y = 0; y < CellSide; ++y) {
            const double left = MM::Lerp<double>(key.Depths[0], key.Depths[2], (y + 0.5) / CellSide);
            const double right = MM::Lerp<double>(key.Depths[1], key.Depths[3], (y + 0.5) / CellSide);
            for (int x = 0; x < CellSide; ++x) {
                const int patternX = key.PatternX * CellSide + x, patternY = key.PatternY * CellSide + y;
                const double depth = MM::Lerp(left, right, (x + 0.5) / CellSide) + m_wobble[patternY][patternX];
                tile.GetRow(y)[x] = ground.Paint({depth, patternX, patternY, phase}).ToPixel();
            }
        }
    }

    std::array<std::array<double, PatternSide>, PatternSide> m_wobble{};
};

}  // namespace

TileMap MakeTerrain() {
    using namespace geography;
    const auto getShore = [](Vector2D point) { return GetLand(point) > 1.7 ? -10 : GetLand(point); };
    const Ground grounds[] = {
        {"Sea", GetLand, PaintSea, -108, 16},
        {"Surf", getShore, PaintSurf, -30, 28, {}, 8},
        {"Sand", GetLand, PaintSand},
        {"Grass", GetGrass, PaintGrass},
        {"Woods", GetWoods, PaintWoods},
        {"Roads", GetRoad, PaintRoad},
        {"Wheat", GetWheat, PaintWheat},
        {"Lavender", GetLavender, PaintLavender},
        {.Name = "Hill shade", .GetDepth = GetHill, .Paint = PaintShade, .Offset = {6, -4}},
        {"Hill cliff", GetHill, PaintCliff},
        {.Name = "Hill", .GetDepth = GetHill, .Paint = PaintHeights, .Offset = {0, HillRise}},
        {.Name = "Lake", .GetDepth = GetLake, .Paint = PaintLake, .Offset = {0, HillRise}},
        {.Name = "Peak shade", .GetDepth = GetPeak, .Paint = PaintShade, .Offset = {6, HillRise - 4}},
        {.Name = "Peak cliff", .GetDepth = GetPeak, .Paint = PaintCliff, .Offset = {0, HillRise}},
        {.Name = "Peak", .GetDepth = GetPeak, .Paint = PaintHeights, .Offset = {0, PeakRise}},
    };
    TileMap map({.Columns = Columns, .Rows = Rows, .CellWidth = CellSide, .CellHeight = CellSide});
    map.GetSettings().Background = DeepSea;
    const TerrainMaker maker;
    for (const Ground& ground : grounds) maker.AddGround(map, ground);
    return map;
}

}  // namespace rostrum::viewer
