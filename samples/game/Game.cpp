#include "Game.h"

#include "Actors.h"

namespace game {

Game::Game(const std::shared_ptr<const TileMap>& map, const Art& art)
    : Pictures(art), View(World.Create().Add<Camera>()) {
    World.SetLayerOptions(Actors, {.SortByY = true});
    World.Create({}, Ground).Add<TileMapRenderer>(map);
    for (const auto& [layer, kind] : {std::pair{Walls, "wall"}, {Water, "water"}})
        World.Create({}, layer).Add<TileCollider>(map, TileColliderOptions{.Class = kind});
    for (const MapLayer& layer : map->GetLayers())
        for (const MapObject& object : layer.Objects) Spawn(*this, object.Class, object.Position);
    if (!Hero) throw Error("the map has no object of the class \"player\"; add a point of that class in Tiled");

    View.Layout = [](const Viewport& screen) { return IntegerScale(screen, Width, Height); };
    View.PixelArt = true;
    View.Limits.Bounds = map->GetCellBounds();
    View.Follower.Options = {.Rate = 5, .DeadZone = {24, 16}, .LookAheadSeconds = 0.3};
    View.Shake.Options = {.Seconds = 0.5};
    View.Follow(Hero);
}

void Game::DrawStatus(Canvas& canvas, const Font& font) const {
    canvas.SetViewport(View.GetViewport());
    canvas.SetViewportSpace();
    canvas.SetPixelArt(true);
    canvas.FillRect({{0, 0}, {Width, 16}}, colors::Black.WithAlpha(120));
    for (int i = 0; i < FullHearts; ++i)
        canvas.DrawImage(Pictures.Heart, Vector2D{10 + 9 * i, 8}, {.Opacity = i < Hearts ? 1 : 0.25});

    const auto write = [&](std::string_view text, Vector2D place, double size, TextAlign align = TextAlign::Centre) {
        font.Draw(canvas, text, place, colors::White, {.Size = size, .Align = align, .Anchor = TextAnchor::Middle});
    };
    write("WASD walks. Click or Space shoots.", {Width / 2, 8}, 6);
    write("Monsters: " + std::to_string(Monsters), {Width - 6, 8}, 8, TextAlign::Right);
    if (!IsOver()) return;
    canvas.Transform(Matrix3x3::Translation({Width / 2, Height / 2}));
    canvas.FillRect(Rect::FromCentre({}, {Width, 56}), colors::Black.WithAlpha(170));
    write(Hearts > 0 ? "The garden is safe" : "The monsters got you", {0, -8}, 18);
    write("R plays again", {0, 14}, 8);
}

}  // namespace game
