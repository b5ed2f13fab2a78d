#include "Game.h"

#include "Actors.h"

namespace game {
namespace {

void AddSolidTiles(Scene& scene, const TileMap& map, int layer) {
    const MapGrid& grid = map.GetGrid();
    const Rect bounds = map.GetBounds();  // an infinite map has cells outside its Columns x Rows
    const Cell first = map.WorldToCell({bounds.Min.X, bounds.Max.Y}),
               end = map.WorldToCell({bounds.Max.X, bounds.Min.Y});
    for (int row = first.Y; row < end.Y; ++row) {
        for (int column = first.X; column < end.X; ++column) {
            const TileDetails* tile = map.FindDetails(map.GetTile(layer, {column, row}));
            if (tile == nullptr || (tile->Class != "wall" && tile->Class != "water")) continue;
            scene.Create(map.CellToWorld({column, row}), tile->Class == "wall" ? Walls : Water)
                .Add<Collider>(Rect::FromCentre({}, {grid.CellWidth, grid.CellHeight}));
        }
    }
}

}  // namespace

Game::Game(const std::shared_ptr<const TileMap>& map, const Art& art)
    : Pictures(art), View(World.Create().Add<Camera>()) {
    if (map->GetGrid().Orientation != MapOrientation::Orthogonal)
        throw Error("the game's walls are rectangles, so it needs an orthogonal map; change the orientation in Tiled");
    World.SetLayerOptions(Actors, {.SortByY = true});
    World.Create({}, Ground).Add<TileMapRenderer>(map);
    for (int layer = 0; layer < std::ssize(map->GetLayers()); ++layer) {
        if (map->GetLayer(layer).Kind == LayerKind::Tiles) AddSolidTiles(World, *map, layer);
        for (const MapObject& object : map->GetLayer(layer).Objects) Spawn(*this, object.Class, object.Position);
    }
    if (!Hero) throw Error("the map has no object of the class \"player\"; add a point of that class in Tiled");

    View.Layout = [](const Viewport& screen) { return IntegerScale(screen, Width, Height); };
    View.PixelArt = true;
    View.Limits.Bounds = map->GetBounds();
    View.Follower.Options = {.Rate = 5, .DeadZone = {24, 16}, .LookAheadSeconds = 0.3};
    View.Shake.Options = {.Pixels = 6, .Degrees = 0, .Seconds = 0.5};
    View.Follow(Hero);
}

// A second camera that never moves gives the status the same fixed resolution as the game.
void Game::DrawStatus(Canvas& canvas, const Font& font) const {
    canvas.SetViewport(View.GetViewport());
    canvas.SetCamera({});
    const Vector2D corner{Width / 2 - 6, Height / 2 - 8};
    canvas.FillRect({{-Width, corner.Y - 8}, {Width, Height}}, colors::Black.WithAlpha(120));
    for (int i = 0; i < FullHearts; ++i)
        canvas.DrawImage(Pictures.Heart, Matrix3x3::Translation({4 + 9 * i - corner.X, corner.Y}),
                         {.Sampling = Filter::Sharp, .Opacity = i < Hearts ? 1 : 0.25});

    const auto write = [&](std::string_view text, Vector2D place, double size, TextAlign align = TextAlign::Centre) {
        font.Draw(canvas, text, place, colors::White, {.Size = size, .Align = align, .Anchor = TextAnchor::Middle});
    };
    write("WASD walks. Click or Space shoots.", {0, corner.Y}, 6);
    write("Monsters: " + std::to_string(Monsters), corner, 8, TextAlign::Right);
    if (!IsOver()) return;
    canvas.FillRect(Rect::FromCentre({}, {Width, 56}), colors::Black.WithAlpha(170));
    write(Hearts > 0 ? "The garden is safe" : "The monsters got you", {0, 8}, 18);
    write("R plays again", {0, -14}, 8);
}

}  // namespace game
