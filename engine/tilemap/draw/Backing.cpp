#include "tilemap/draw/Backing.h"

#include <algorithm>
#include <vector>

namespace rostrum {

void KeepOpaque(PixelView texels, int rim) {
    const auto isOpaque = [](Pixel texel) { return texel >> 24 == 255; };
    const auto isOnRim = [&](int x, int y) {
        const int left = std::max(x - rim, 0);
        const int right = std::min(x + rim + 1, texels.Width);
        for (int row = std::max(y - rim, 0); row < std::min(y + rim + 1, texels.Height); ++row)
            if (std::any_of(texels.GetRow(row) + left, texels.GetRow(row) + right, isOpaque)) return true;
        return false;
    };
    std::vector<Pixel*> claimed;  // they change last, or each would widen the rim for the next
    for (int y = 0; y < texels.Height; ++y)
        for (int x = 0; x < texels.Width; ++x) {
            Pixel& texel = texels.GetRow(y)[x];
            if (texel == 0 || isOpaque(texel)) continue;
            if (isOnRim(x, y)) {
                claimed.push_back(&texel);
            } else {
                texel = 0;
            }
        }
    for (Pixel* texel : claimed) *texel = Color::FromPixel(*texel).WithAlpha(255).ToPixel();
}

}  // namespace rostrum
