#include "scenes/Scenes.h"

namespace rostrum::bench {

Sprites Scatter(Random& random, int count, std::vector<Picture> pictures, const Rect& field) {
    Sprites sprites{.Pictures = std::move(pictures)};
    sprites.Items.resize(count);
    for (Sprite& sprite : sprites.Items) {
        sprite.PictureIndex = random.Below(static_cast<int>(sprites.Pictures.size()));
        const Vector2D position = random.Inside(field);
        const double degrees = random.Between(0, 360);
        sprite.Placement = Matrix3x3::Placement(position, degrees, random.Between(0.75, 1.25));
    }
    return sprites;
}

Workload MakeSmoke(Random& random, int count) {
    Sprites smoke = Scatter(random, count, MakeDiscs(16, 64));
    smoke.Opacity = 0.15;
    return {{std::move(smoke)}};
}

Workload MakeBlits(Random& random, int count) {
    Sprites blits = Scatter(random, count, MakeDiscs(16, 32), Rect::FromCentre({}, Workload{}.Screen.GetSize()));
    blits.Blits = true;
    for (Sprite& blit : blits.Items) {
        const Vector2D position = blit.Placement.GetOrigin();
        blit.Placement = Matrix3x3::Translation({std::round(position.X), std::round(position.Y)});
    }
    return {.Batches = {std::move(blits)}, .Degrees = 0, .Zoom = 1, .Movement = Motion::Scroll};
}

Workload MakeWorld(Random& random, int count) {
    const double reach = 10 * std::sqrt(count);  // one sprite to 400 square units, whatever their number
    const Rect field{{-reach, -reach}, {reach, reach}};
    return {.Batches = {World{Scatter(random, count, MakeDiscs(16, 32), field)}}, .Range = field.Grown(-1000)};
}

Workload MakeVideo(Random& random) {
    Video video;
    for (int i = 0; i < 3; ++i)
        video.Pictures.push_back(std::make_shared<Image>(MakeTerrain(1280, 720, random.AnyColor())));
    return {{std::move(video)}};
}

}  // namespace rostrum::bench
