#include "render/Textures.h"

namespace rostrum {

void Textures::Prepare(const DrawList& list, std::span<TextureData* const> effectOutputs, Executor& executor) {
    m_prepared.resize(list.Textures.size());
    m_lacking.clear();
    for (std::uint32_t index = 0; index < list.Textures.size(); ++index) {
        const TextureUse& use = list.Textures[index];
        m_prepared[index] = &PreparedTexture::Of(use.Picture ? *use.Picture : *effectOutputs[use.EffectOutput]);
        if (!m_prepared[index]->IsPrepared(use.DeepestLevel, use.Blitted)) m_lacking.push_back(index);
    }
    executor.ForEach(static_cast<int>(m_lacking.size()), [&](int job, int /*thread*/) {
        const std::uint32_t index = m_lacking[job];
        const TextureUse& use = list.Textures[index];
        m_prepared[index]->Prepare(use.DeepestLevel, use.Blitted);
    });
}

}  // namespace rostrum
