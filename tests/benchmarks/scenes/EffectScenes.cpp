#include "scenes/Scenes.h"

namespace rostrum::bench {

Workload MakeBlurredScreen(Random& random, double sigma) {
    const Viewport screen = Workload{}.Screen;
    return {
        {BlurredScreen{std::make_shared<Image>(MakeTerrain(screen.Width, screen.Height, random.AnyColor())), sigma}}};
}

Workload MakeShadowedCards(Random& random) {
    constexpr int side = 20;
    const Vector2D cell = Workload{}.Screen.GetSize() / side;
    ShadowedCards cards;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            const Vector2D corner{column * cell.X, row * cell.Y};
            cards.Items.push_back({Rect{corner, corner + cell}.Grown(-8), random.AnyColor()});
        }
    return {{std::move(cards)}};
}

}  // namespace rostrum::bench
