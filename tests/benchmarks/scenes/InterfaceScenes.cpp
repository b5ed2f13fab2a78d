// Everyday frames of boxes and pictures. All is in the frame's pixels.
#include "scenes/Scenes.h"

namespace rostrum::bench {
namespace {

constexpr int FrameWidth = 1920;
constexpr int FrameHeight = 1080;

Workload AtRest(std::vector<Batch> batches) {
    return {.Batches = std::move(batches), .Degrees = 0, .Zoom = 1, .Movement = Motion::Still};
}

/// The frame cut into equal boxes, each with a margin round it.
std::vector<Region> LayOutGrid(int columns, int rows, int margin) {
    const int width = FrameWidth / columns;
    const int height = FrameHeight / rows;
    std::vector<Region> boxes;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            boxes.push_back({column * width + margin, row * height + margin, width - 2 * margin, height - 2 * margin});
    return boxes;
}

std::vector<Figure> MakeCard(Random& random, Region region, CardKind kind) {
    const Rect box = ToRect(region);
    const ThreeStops colors{random.AnyColor(), random.AnyColor(), random.AnyColor()};
    const RoundedBox rounded{box, 8};
    const Figure badge{RoundedBox{Rect::FromCentre(box.Min + Vector2D{20, 20}, {24, 24}), 12}, colors[1]};
    const Figure bar{Region{region.X + 38, region.Y + 16, region.Width - 46, 8}, colors[2]};
    switch (kind) {
        case CardKind::Linear: return {{rounded, LinearBrush{box.Min, box.Max, colors}}};
        case CardKind::Vertical: return {{region, LinearBrush{box.Min, {box.Min.X, box.Max.Y}, colors}}};
        case CardKind::Radial:
            return {{rounded, RadialBrush{box.GetCentre(), box.GetSize().X / 2, box.GetCentre(), colors}}};
        case CardKind::Bordered: return {{region, colors[0]}, {box.Grown(-0.5), colors[1], 1}};
        case CardKind::RoundBordered: return {{rounded, colors[0]}, {rounded, colors[1], 2}};
        case CardKind::Clipped:
            return {{region, colors[0]}, {RoundedBox{Rect::FromCentre(box.Max, {70, 70}), 35}, colors[1]}, badge, bar};
        case CardKind::Faded: break;
    }
    return {{rounded, colors[0]}, badge, bar};
}

Sprites MakeBackdrop(Random& random, double opacity) {
    const Picture picture = std::make_shared<Image>(MakeTerrain(FrameWidth, FrameHeight, random.AnyColor()));
    return {.Pictures = {picture}, .Items = {Sprite{}}, .Opacity = opacity, .Blits = true};
}

}  // namespace

Workload MakeCards(Random& random, CardKind kind) {
    std::vector<Batch> groups;
    Figures all;
    for (const Region box : LayOutGrid(20, 20, 4)) {
        const std::vector<Figure> card = MakeCard(random, box, kind);
        all.Items.insert(all.Items.end(), card.begin(), card.end());
        groups.emplace_back(
            Group{.Content = {Figures{card}}, .Clip = box, .Opacity = kind == CardKind::Faded ? 0.6 : 1});
    }
    return AtRest(kind >= CardKind::Clipped ? groups : std::vector<Batch>{all});
}

Workload MakeHeatMap(Random& random, int side) {
    std::vector<Swatch> swatches;
    for (const Region box : LayOutGrid(FrameWidth / side, FrameHeight / side, 0))
        swatches.push_back({box, random.AnyColor()});
    Workload map = AtRest({std::move(swatches)});
    map.Covered = true;
    return map;
}

Workload MakeGridLines(Random& random, bool asLines) {
    constexpr int pitch = 10;
    const Color ink = random.AnyColor(asLines ? 128 : 255);
    std::vector<Swatch> swatches;
    Figures lines;
    for (int x = 0; x < FrameWidth; x += pitch) {
        swatches.push_back({{x, 0, 1, FrameHeight}, ink});
        lines.Items.push_back({Contour{{{x + 0.5, 0}, {x + 0.5, FrameHeight}}, false}, ink, 1});
    }
    for (int y = 0; y < FrameHeight; y += pitch) {
        swatches.push_back({{0, y, FrameWidth, 1}, ink});
        lines.Items.push_back({Contour{{{0, y + 0.5}, {FrameWidth, y + 0.5}}, false}, ink, 1});
    }
    return AtRest({asLines ? Batch(lines) : Batch(swatches)});
}

Workload MakeLayers(Random& random, TopLayer top) {
    Workload layers = AtRest({MakeBackdrop(random, 1)});
    layers.Covered = true;
    if (top == TopLayer::Tint) {
        layers.Batches.emplace_back(std::vector<Swatch>{{{0, 0, FrameWidth, FrameHeight}, random.AnyColor(128)}});
    } else if (top == TopLayer::FadedPicture) {
        layers.Batches.emplace_back(MakeBackdrop(random, 0.4));
    } else {
        Image vignette(FrameWidth, FrameHeight);
        for (int y = 0; y < FrameHeight; ++y)
            for (int x = 0; x < FrameWidth; ++x)
                vignette.SetPixel(x, y, colors::Blue.Faded(std::hypot(x - FrameWidth / 2, y - FrameHeight / 2) / 1200));
        layers.Batches.emplace_back(
            Sprites{.Pictures = {std::make_shared<Image>(std::move(vignette))}, .Items = {Sprite{}}, .Blits = true});
    }
    return layers;
}

Workload MakeSpritesApart(Random& random, bool opaque) {
    constexpr int side = 32;
    Sprites sprites{.Pictures = MakeDiscs(16, side), .Blits = true};
    if (opaque)
        for (Picture& picture : sprites.Pictures)
            picture = std::make_shared<Image>(MakeTerrain(side, side, random.AnyColor()));
    for (const Region box : LayOutGrid(40, 25, 0)) {
        const Vector2D corner{box.X + random.Below(box.Width - side), box.Y + random.Below(box.Height - side)};
        const Vector2D centre = corner + Vector2D{side - FrameWidth, side - FrameHeight} / 2;
        sprites.Items.push_back({random.Below(16), Matrix3x3::Translation(centre)});
    }
    return AtRest({std::move(sprites)});
}

Workload MakeIcon(Random& random, int side) {
    const Rect box{{}, {side, side}};
    const Contour tick{{side * Vector2D{0.3, 0.5}, side * Vector2D{0.45, 0.65}, side * Vector2D{0.7, 0.35}}, false};
    Workload icon = AtRest({Figures{{{RoundedBox{box.Grown(-1), side / 5.0}, random.AnyColor()},
                                     {RoundedBox{box.Grown(-side / 8.0), 3 * side / 8.0}, random.AnyColor(200)},
                                     {tick, colors::White, side / 10.0, true}}}});
    icon.Screen = {side, side};
    icon.Renews = true;
    return icon;
}

}  // namespace rostrum::bench
