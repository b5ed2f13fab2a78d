// A tile map for Rostrum, and pictures of it for the peers, which are flattened here with no help from the engine.
#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

constexpr int GroundTiles = 16;  ///< They come first in the tileset, and as many discs follow.
constexpr int AnimationPhases = 4;
constexpr int ChunkSide = 512;

struct TileData {
    MapGrid Grid;
    std::vector<Picture> Pictures;
    std::vector<std::vector<TileId>> Layers;  ///< Row by row. 0 is no tile, and 1 is the first picture.
    std::vector<double> Parallax;
};

MapGrid MakeGrid(const TileSetup& setup) {
    MapGrid grid{.Columns = setup.Side, .Rows = setup.Side, .Orientation = setup.Orientation};
    if (setup.Orientation == MapOrientation::Isometric) grid.CellWidth = 32;
    if (setup.Orientation == MapOrientation::Hexagonal) grid.HexSide = 8;
    return grid;
}

/// Ground tiles have the shape of a cell, so they neither overlap nor leave gaps.
std::vector<Picture> MakeTilePictures(const MapGrid& grid) {
    const Cell cell{2, 2};
    const Rect box = grid.GetCellBounds(cell);
    std::vector<Picture> grounds, discs;
    for (const Picture& disc : MakeDiscs(GroundTiles, grid.CellHeight)) {
        const Color color = Color::FromHsv(60 + 9.0 * static_cast<double>(grounds.size()), 0.6, 0.7);
        Image ground = MakeTerrain(grid.CellWidth, grid.CellHeight, color), centred(grid.CellWidth, grid.CellHeight);
        for (int y = 0; y < grid.CellHeight; ++y)
            for (int x = 0; x < grid.CellWidth; ++x) {
                const bool inside = grid.WorldToCell({box.Min.X + x + 0.49, box.Max.Y - y - 0.5}) == cell;
                if (inside)
                    centred.SetPixel(x, y, disc->GetPixel(x - (grid.CellWidth - grid.CellHeight) / 2, y));
                else
                    ground.SetPixel(x, y, colors::Transparent);
            }
        grounds.push_back(std::make_shared<Image>(ground));
        discs.push_back(std::make_shared<Image>(centred));
    }
    grounds.insert(grounds.end(), discs.begin(), discs.end());
    return grounds;
}

TileData MakeTileData(Random& random, const TileSetup& setup) {
    TileData data{MakeGrid(setup), MakeTilePictures(MakeGrid(setup))};
    for (int layer = 0; layer < setup.Layers; ++layer) {
        const int percent = layer == 0 ? 100 : layer % 2 == 1 ? 30 : 10;
        data.Parallax.push_back(setup.Parallax ? 1 + 0.1 * layer : 1);
        for (TileId& tile : data.Layers.emplace_back(static_cast<std::size_t>(setup.Side) * setup.Side))
            if (random.Below(100) < percent) tile = 1 + random.Below(GroundTiles) + (layer == 0 ? 0 : GroundTiles);
    }
    return data;
}

/// In an animated map the first few ground tiles take each other's places.
int GetPictureIndex(int number, int phase) {
    return number < AnimationPhases ? (number + phase) % AnimationPhases : number;
}

TileMap MakeTileMap(const TileData& data, bool animated) {
    TileMap map(data.Grid);
    Tileset tileset{.TileWidth = data.Grid.CellWidth, .TileHeight = data.Grid.CellHeight};
    auto sheet = std::make_shared<Image>(tileset.TileWidth, tileset.TileHeight * 2 * GroundTiles);
    Pixel* next = sheet->GetPixels().data();
    for (const Picture& picture : data.Pictures) next = std::ranges::copy(picture->GetPixels(), next).out;
    tileset.Sheet = sheet;
    for (int number = 0; animated && number < AnimationPhases; ++number)
        for (int phase = 0; phase < AnimationPhases; ++phase)
            tileset.Details[number].Animation.push_back(
                {GetPictureIndex(number, phase), 1000 * Flipbook::FramesPerPage / FramesPerSecond});
    map.AddTileset(tileset);
    for (std::size_t i = 0; i < data.Layers.size(); ++i)
        map.SetTiles(map.AddLayer({.Parallax = {data.Parallax[i], data.Parallax[i]}}), {0, 0}, data.Grid.Columns,
                     data.Layers[i]);
    return map;
}

/// The tiles of some layers that touch `area`, from back to front.
Sprites ListTiles(const TileData& data, std::span<const std::vector<TileId>> layers, int phase, const Rect& area) {
    Sprites tiles{.Pictures = data.Pictures};
    for (const std::vector<TileId>& layer : layers)
        for (int index = 0; index < std::ssize(layer); ++index) {
            if (layer[index] == 0) continue;
            const Rect box = data.Grid.GetCellBounds({index % data.Grid.Columns, index / data.Grid.Columns});
            if (box.Overlaps(area))
                tiles.Items.push_back({GetPictureIndex(static_cast<int>(layer[index]) - 1, phase),
                                       Matrix3x3::Translation(box.GetCentre())});
        }
    return tiles;
}

Image Flatten(const Sprites& tiles, const Rect& area) {
    Image flat(static_cast<int>(area.GetSize().X), static_cast<int>(area.GetSize().Y));
    for (const Sprite& tile : tiles.Items) {
        const Image& picture = *tiles.Pictures[tile.PictureIndex];
        const int left = static_cast<int>(tile.Placement.GetOrigin().X - area.Min.X) - picture.GetWidth() / 2;
        const int top = static_cast<int>(area.Max.Y - tile.Placement.GetOrigin().Y) - picture.GetHeight() / 2;
        for (int y = std::max(top, 0); y < std::min(top + picture.GetHeight(), flat.GetHeight()); ++y)
            for (int x = std::max(left, 0); x < std::min(left + picture.GetWidth(), flat.GetWidth()); ++x) {
                const Pixel above = picture.GetRow(y - top)[x - left];
                Pixel& below = flat.GetRow(y)[x];
                Pixel sum = above;
                for (int shift = 0; shift < 32; shift += 8)
                    sum += Pixel{MultiplyBytes(below >> shift & 255, 255 - (above >> 24))} << shift;
                below = sum;
            }
    }
    return flat;
}

/// A part of an image with each pixel repeated `times` along both axes.
Image Magnify(const Image& image, Region part, int times) {
    Image large(part.Width * times, part.Height * times);
    for (int y = 0; y < large.GetHeight(); ++y)
        for (int x = 0; x < large.GetWidth(); ++x)
            large.GetRow(y)[x] = image.GetRow(part.Y + y / times)[part.X + x / times];
    return large;
}

Image Halve(const Image& image) {
    Image half(image.GetWidth() / 2, image.GetHeight() / 2);
    const auto mean = [&](int x, int y) { return Mix(image.GetPixel(x, y), image.GetPixel(x + 1, y), 0.5); };
    for (int y = 0; y < half.GetHeight(); ++y)
        for (int x = 0; x < half.GetWidth(); ++x)
            half.SetPixel(x, y, Mix(mean(2 * x, 2 * y), mean(2 * x, 2 * y + 1), 0.5));
    return half;
}

void AddPicture(Sprites& sprites, Image image, const Rect& box) {
    const Matrix3x3 placement = Matrix3x3::Placement(box.GetCentre(), 0, box.GetSize().X / image.GetWidth());
    sprites.Items.push_back({static_cast<int>(sprites.Pictures.size()), placement});
    sprites.Pictures.push_back(std::make_shared<Image>(std::move(image)));
}

Sprites PrepareForPeers(Sprites tiles, const Rect& area, const TileSetup& setup) {
    const bool scrolls = setup.Movement == Motion::Scroll;
    const int times = scrolls ? static_cast<int>(setup.Zoom) : 1;
    Sprites prepared{.Sampling = setup.Sampling, .Blits = scrolls};
    if (setup.Peers == PeerMap::Tiles) {
        for (const Picture& tile : tiles.Pictures)
            prepared.Pictures.push_back(
                std::make_shared<Image>(Magnify(*tile, {0, 0, tile->GetWidth(), tile->GetHeight()}, times)));
        prepared.Items = std::move(tiles.Items);
        for (Sprite& tile : prepared.Items) tile.Placement *= Matrix3x3::Scale(1.0 / times);
        return prepared;
    }
    Image flat = Flatten(tiles, area);
    if (setup.Peers == PeerMap::Whole) {
        while (flat.GetWidth() / 2.0 >= area.GetSize().X * setup.Zoom) flat = Halve(flat);
        AddPicture(prepared, std::move(flat), area);
        return prepared;
    }
    const int side = ChunkSide / times;
    for (int y = 0; y < flat.GetHeight(); y += side)
        for (int x = 0; x < flat.GetWidth(); x += side)
            AddPicture(
                prepared, Magnify(flat, {x, y, side, side}, times),
                Rect::FromCorners({area.Min.X + x, area.Max.Y - y}, {area.Min.X + x + side, area.Max.Y - y - side}));
    return prepared;
}

/// All that the camera will see of a layer, in whole chunks. Peers are spared the rest.
Rect GetSeenArea(const Workload& workload, double parallax, const Rect& map) {
    Rect seen = Rect::Empty();
    for (int frame = 0; frame < 10'000; ++frame) {
        Camera2D camera = workload.GetCamera(frame);
        camera.SetPosition(parallax * camera.GetPosition());
        seen = seen.Including(camera.GetVisibleBounds(workload.Screen).Intersection(map));
    }
    const Vector2D min = seen.Min / ChunkSide, max = seen.Max / ChunkSide;
    return {ChunkSide * Vector2D{std::floor(min.X), std::floor(min.Y)},
            ChunkSide * Vector2D{std::ceil(max.X), std::ceil(max.Y)}};
}

}  // namespace

Workload MakeTiles(Random& random, const TileSetup& setup) {
    const TileData data = MakeTileData(random, setup);
    const Rect bounds = TileMap(data.Grid).GetBounds();
    Workload workload{.Batches = {Map{[=] { return MakeTileMap(data, setup.Animated); }, setup.Sampling}},
                      .Position = bounds.GetCentre(),
                      .Zoom = setup.Zoom,
                      .Movement = setup.Movement,
                      .Range = bounds.Grown(-1000)};
    if (setup.Movement == Motion::Scroll) workload.Degrees = 0;
    if (setup.Peers == PeerMap::Tiles && setup.Zoom < 1) workload.Leeway = 10;  // seams take up much of a tiny tile

    const auto prepare = [&](std::span<const std::vector<TileId>> layers, double parallax, int phase) {
        const Rect area = setup.Peers == PeerMap::Whole ? bounds : GetSeenArea(workload, parallax, bounds);
        return PrepareForPeers(ListTiles(data, layers, phase, area), area, setup);
    };
    if (setup.Parallax) {
        for (int i = 0; i < setup.Layers; ++i)
            workload.PeerBatches.emplace_back(
                Group{.Content = {prepare({&data.Layers[i], 1}, data.Parallax[i], 0)}, .Parallax = data.Parallax[i]});
    } else {
        Flipbook phases;
        for (int phase = 0; phase < (setup.Animated ? AnimationPhases : 1); ++phase)
            phases.Pages.emplace_back(prepare(data.Layers, 1, phase));
        workload.PeerBatches.emplace_back(std::move(phases));
    }
    return workload;
}

}  // namespace rostrum::bench
