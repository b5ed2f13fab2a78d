#pragma once

#include "Art.h"

namespace game {

/// The layers. Water stops only what walks; the others are drawn in this order.
enum Layer { Ground, Water, Walls, Actors, Effects };

/// One round, from the start to a win or a loss.
struct Game {
    static constexpr int Width = 320;
    static constexpr int Height = 200;
    static constexpr int FullHearts = 5;

    /// Tiles of the class "wall" or "water" are solid. Objects of the class "player", "slime", "bat" or "tree" come to
    /// life. Throws an Error if there is no player.
    Game(const std::shared_ptr<const TileMap>& map, const Art& art);

    [[nodiscard]] bool IsOver() const { return Hearts <= 0 || Monsters == 0; }
    void DrawStatus(Canvas& canvas, const Font& font) const;

    const Art& Pictures;
    Scene World;
    Camera& View;
    GameObject Hero;
    int Hearts = FullHearts;
    int Monsters = 0;
};

}  // namespace game
