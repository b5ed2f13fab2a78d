#pragma once

#include <rostrum/render/Canvas.h>

#include "painters/Painter.h"

namespace rostrum::bench {

Step PrepareFigures(Canvas& canvas, const Figures& figures, std::vector<Texture> textures);

}  // namespace rostrum::bench
