#pragma once

#include "Game.h"

namespace game {

/// Makes a "player", a "slime", a "bat" or a "tree". Any other kind is passed over.
void Spawn(Game& game, std::string_view kind, Vector2D position);

}  // namespace game
