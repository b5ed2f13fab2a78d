#include <rostrum/tilemap/TiledFile.h>

#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

/// A layer of tile objects as sprites, for renderers that cannot read a map.
Group ListObjects(const TileMap& map, const MapLayer& layer) {
    std::vector<MapObject> objects = layer.Objects;
    if (layer.TopDown)
        std::ranges::stable_sort(objects, std::greater{}, [](const MapObject& object) { return object.Position.Y; });
    const double parallax = layer.Parallax.X;
    const Vector2D shift = (parallax - 1) * map.GetSettings().ParallaxOrigin;
    Sprites sprites{.Opacity = layer.Opacity};
    for (const MapObject& object : objects) {
        if (object.Shape != ObjectShape::Tile || !object.Visible) continue;
        const Tileset& tileset = *map.FindTileset(object.Tile);
        const Picture picture =
            tileset.FindPixels(static_cast<int>((object.Tile & ~flips::All) - tileset.FirstId))->Picture;
        Vector2D scale{object.Size.X / picture->GetWidth(), object.Size.Y / picture->GetHeight()};
        if ((object.Tile & flips::Horizontal) != 0) scale.X = -scale.X;
        if ((object.Tile & flips::Vertical) != 0) scale.Y = -scale.Y;
        const Vector2D centre = object.Position + (object.Size / 2).Rotated(object.Rotation);
        sprites.Items.push_back(
            {static_cast<int>(sprites.Pictures.size()), Matrix3x3::Placement(centre + shift, object.Rotation, scale)});
        sprites.Pictures.push_back(picture);
    }
    return {.Content = {std::move(sprites)}, .Parallax = parallax};
}

std::vector<Picture> Fade(std::vector<Picture> pictures, double opacity) {
    for (Picture& picture : pictures) {
        Image faded = *picture;
        for (Pixel& pixel : faded.GetPixels()) pixel = Color::FromPixel(pixel).Faded(opacity).ToPixel();
        picture = std::make_shared<Image>(std::move(faded));
    }
    return pictures;
}

Group MakeHud(Random& random, const std::vector<Picture>& icons) {
    std::vector<Panel> panels;
    std::vector<Caption> captions = MakeCaptions(random, 8);
    Sprites items{.Pictures = icons};
    for (int slot = 0; Caption & caption : captions) {
        const Vector2D centre{-770 + 220 * slot++, -460};
        panels.push_back({Rect::FromCentre(centre, {200, 130}), 12, false, {20, 24, 40, 220}, {70, 80, 120, 220}});
        items.Items.push_back(
            {random.Below(static_cast<int>(icons.size())), Matrix3x3::Translation(centre + Vector2D{0, 12})});
        caption.Placement = Matrix3x3::Translation(centre + Vector2D{-90, -52});
        caption.Fill = colors::White;
    }
    return {.Content = {panels, items, captions}, .Overlay = true};
}

}  // namespace

Workload MakeGame(Random& random, int sprites) {
    const std::filesystem::path file = FindData("maps/sticker-knight/sandbox.tmx");
    const TileMap map = ReadTiledMap(file);
    const Rect bounds = map.GetBounds();
    Workload game{.Batches = {Map{[file] { return ReadTiledMap(file); }, Filter::Linear}},
                  .Position = bounds.GetCentre()};
    for (const MapLayer& layer : map.GetLayers())
        if (layer.Visible) game.PeerBatches.emplace_back(ListObjects(map, layer));

    // Only the small images, since the large ones would hide the map.
    std::vector<Picture> props = ReadStickerArt();
    std::erase_if(props, [](const Picture& image) { return std::max(image->GetWidth(), image->GetHeight()) > 96; });
    // Qt would fade an added picture after the sum has been cut off at white, so the pictures are faded beforehand.
    const Sprites particles = Scatter(random, 2 * sprites, Fade(MakeDiscs(16, 16), 0.5), bounds);
    const std::vector<Batch> above{Scatter(random, sprites, props, bounds),
                                   Group{.Content = {particles}, .Blend = BlendMode::Add}, MakeHud(random, props)};
    game.Batches.insert(game.Batches.end(), above.begin(), above.end());
    game.PeerBatches.insert(game.PeerBatches.end(), above.begin(), above.end());
    return game;
}

}  // namespace rostrum::bench
