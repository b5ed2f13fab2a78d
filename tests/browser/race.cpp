// Rostrum's side of the benchmark in race.js, which draws the same scenes on the browser's own canvas and supplies the
// pictures. Dropping a file on it makes it draw the scene of that name for some frames, and print the time of each.
#include <fmt/format.h>
#include <rostrum/rostrum.h>

using namespace rostrum;

namespace {

constexpr int FramesInARun = 30;
constexpr int MapSide = 96;
constexpr int TileSide = 32;

/// An even scatter with no random numbers, so that JavaScript can repeat it.
Vector2D Scatter(int index, int frame) { return {(index * 733 + frame) % 1920 + 0.3, index * 419 % 1080 + 0.6}; }

Color Pick(int index) {
    const auto channel = [index](int step) { return static_cast<std::uint8_t>(index * step % 256); };
    return {channel(37), channel(91), channel(53), 153};
}

void DrawSprites(Canvas& canvas, const Texture& sprite, int frame) {
    for (int i = 0; i < 500; ++i) canvas.DrawImage(sprite, Matrix3x3::Placement(Scatter(i, frame), 7 * i + frame, 1));
}

void DrawShapes(Canvas& canvas, int frame) {
    for (int i = 0; i < 2000; ++i) {
        const Vector2D at = Scatter(i, frame);
        const double reach = 8 + i % 25;
        const Color color = Pick(i);
        if (i % 3 == 0) canvas.FillCircle(at, reach, color);
        if (i % 3 == 1) canvas.FillRect({at - Vector2D{reach, reach}, at + Vector2D{reach, reach}}, color);
        if (i % 3 == 2)
            canvas.FillPolygon({at + Vector2D{0, -reach}, at + Vector2D{reach, reach}, at + Vector2D{-reach, reach}},
                               color);
    }
}

void DrawCircles(Canvas& canvas, int frame) {
    for (int i = 0; i < 20'000; ++i) canvas.FillCircle(Scatter(i, frame), 2 + i % 15, Pick(i));
}

void DrawStars(Canvas& canvas, int frame) {
    std::array<Vector2D, 10> corners;
    for (int i = 0; i < 5000; ++i) {
        for (int k = 0; k < 10; ++k)
            corners[k] = Scatter(i, frame) + (10 + i % 51) * (k % 2 == 0 ? 1 : 0.4) * Vector2D::FromAngle(i + 36 * k);
        canvas.FillPolygon(corners, Pick(i));
    }
}

/// The ground is full, and the two layers over it are 30 % and 10 % full.
TileMap MakeMap(const Image& sheet) {
    TileMap map({.Columns = MapSide, .Rows = MapSide, .CellWidth = TileSide, .CellHeight = TileSide});
    const TileId first =
        map.AddTileset({.Sheet = std::make_shared<Image>(sheet), .TileWidth = TileSide, .TileHeight = TileSide});
    for (const int tenths : {10, 3, 1}) {
        const int layer = map.AddLayer({});
        for (int y = 0; y < MapSide; ++y)
            for (int x = 0; x < MapSide; ++x)
                if ((7 * x + 3 * y) % 10 < tenths) map.SetTile(layer, {x, y}, first + (x * x + 3 * y + tenths) % 16);
    }
    return map;
}

void DrawMap(Canvas& canvas, const TileMap& map, Filter filter, int frame) {
    Camera2D camera;
    camera.SetPosition(map.GetBounds().GetCentre());
    camera.SetRotation(20 + 0.25 * frame);
    camera.SetZoom(1.3);
    canvas.SetCamera(camera);
    map.Draw(canvas, {.Sampling = filter});
}

}  // namespace

int main(int argc, char** argv) {
    Window window("Race", argc, argv, {.Background = colors::Black});
    while (auto idle = window.NextFrame()) {
        if (idle->GetInput().GetDroppedFiles().empty()) continue;
        const std::filesystem::path file = idle->GetInput().GetDroppedFiles().front();
        const Image art = ReadImage(file);
        const Texture sprite(art);
        const TileMap map = MakeMap(art);

        for (int index = 0; index < FramesInARun; ++index) {
            Canvas& canvas = window.NextFrame().value().GetCanvas();
            if (index > 0) fmt::print("{}\n", 1000 * window.GetWorkSeconds());
            canvas.SetScreenSpace();
            if (file.stem() == "sprites") DrawSprites(canvas, sprite, index);
            if (file.stem() == "shapes") DrawShapes(canvas, index);
            if (file.stem() == "circles") DrawCircles(canvas, index);
            if (file.stem() == "stars") DrawStars(canvas, index);
            if (file.stem() == "map") DrawMap(canvas, map, Filter::Nearest, index);
            if (file.stem() == "smooth-map") DrawMap(canvas, map, Filter::Linear, index);
        }
        fmt::print("done\n");
        window.WaitForInput();
    }
}
