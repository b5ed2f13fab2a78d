// What is worked out about a texture before it is drawn. Any number of threads may call these at once.
#pragma once

#include "image/TextureData.h"

namespace rostrum {

/// Makes the levels up to `level`, if they are not there yet.
void PrepareTexture(TextureData& texture, int level);

/// Notes that about `pixelCount` pixels are to be drawn from `level`, and returns its silhouette if it has earned one.
const Silhouette* FindSilhouette(const TextureLevel& level, int pixelCount);

}  // namespace rostrum
