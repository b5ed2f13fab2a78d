#include <rostrum/sprites/SpriteSheet.h>

#include <algorithm>

#include "core/Fail.h"

namespace rostrum {
namespace {

template <class Named>
const Named& GetByName(const std::vector<Named>& all, std::string_view name, std::string_view kind,
                       std::string_view sheet) {
    const auto found = std::ranges::find(all, name, &Named::Name);
    if (found != all.end()) return *found;

    constexpr std::size_t MostListed = 12;
    std::string names = all.empty() ? "none" : "";
    for (std::size_t i = 0; i < std::min(all.size(), MostListed); ++i)
        names += fmt::format("{}\"{:.60}\"", i > 0 ? ", " : "", all[i].Name);
    Fail("{}: there is no {} \"{}\"; the sheet has {}{}", sheet, kind, name, names,
         all.size() > MostListed ? " and more" : "");
}

}  // namespace

const SpriteFrame& SpriteSheet::GetFrame(std::string_view name) const { return GetByName(Frames, name, "frame", Name); }

const Animation& SpriteSheet::GetAnimation(std::string_view tag) const {
    return GetByName(Tags, tag, "animation", Name).Frames;
}

}  // namespace rostrum
