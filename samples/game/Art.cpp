#include "Art.h"

namespace game {

Art::Art(const Image& sheet)
    : Standing(Animation::FromSheet(sheet, {0, 0, 16, 16}, 1, 1)),
      Walking(Animation::FromSheet(sheet, {0, 0, 16, 16}, 4, 10)),
      Slime(Animation::FromSheet(sheet, {0, 16, 16, 16}, 4, 6)),
      Bat(Animation::FromSheet(sheet, {0, 32, 16, 16}, 4, 12)),
      Burst(Animation::FromSheet(sheet, {0, 48, 16, 16}, 4, 16, Playback::Once)),
      Missile(sheet, {64, 48, 12, 8}),
      Heart(sheet, {80, 48, 8, 8}),
      Tree(sheet, {64, 0, 32, 48}) {}

}  // namespace game
