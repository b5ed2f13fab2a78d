// The texture stage makes what the frame's pictures lack: deferred texels, mip levels, and the masks for blits.
// In a steady frame they lack nothing, and it only looks each one up.
#pragma once

#include <rostrum/core/Threads.h>

#include "canvas/DrawList.h"
#include "raster/paint/PreparedTexture.h"

namespace rostrum {

class Textures {
public:
    /// `effectOutputs` holds the textures that effect passes have made.
    void Prepare(const DrawList& list, std::span<TextureData* const> effectOutputs, Executor& executor);

    /// The picture of DrawList::Textures[index].
    [[nodiscard]] PreparedTexture& operator[](std::uint32_t index) const { return *m_prepared[index]; }

private:
    std::vector<PreparedTexture*> m_prepared;
    std::vector<std::uint32_t> m_lacking;
};

}  // namespace rostrum
