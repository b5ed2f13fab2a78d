#include "canvas/Blits.h"

namespace rostrum {

[[gnu::noinline]] std::uint32_t AddBlitStyle(Recorder& recorder, const Texture& texture, Color tint) {
    DrawList& list = recorder.List;
    const TextureData& picture = *texture.GetData();
    const std::uint32_t index = recorder.UseTexture(texture, 0);
    list.Textures[index].Blitted = true;
    list.BlitStyles.Add({&picture, index, tint.ToPixel(), std::bit_cast<std::uint32_t>(tint),
                         static_cast<std::uint16_t>(picture.Width), static_cast<std::uint16_t>(picture.Height)});
    return static_cast<std::uint32_t>(list.BlitStyles.GetSize() - 1);
}

[[gnu::noinline]] void StartBlits(DrawList& list) {
    list.Commands.Add({.Geometry = static_cast<std::uint32_t>(list.Blits.GetSize()), .Role = CommandRole::DrawBlits});
}

}  // namespace rostrum
