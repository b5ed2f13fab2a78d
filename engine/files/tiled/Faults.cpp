#include "files/tiled/Faults.h"

#include <algorithm>

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum::tiled {
namespace {

constexpr std::size_t MaxListedFaults = 1000;
constexpr std::int64_t MaxPlaceholderPixels = 1 << 24;

}  // namespace

void Faults::Add(const std::string& message, bool shows) {
    ++m_count;
    const auto [fault, isNew] = m_shows.try_emplace(message, false);
    if (isNew) m_inOrder.emplace_back(fault);
    fault->second |= shows;
}

std::shared_ptr<const Image> Faults::MakeStandIn(const std::string& message, Vector2D size) {
    Add(message, false);
    const std::shared_ptr<const Image> placeholder = MakePlaceholder(size);
    return m_standIns.emplace(placeholder ? placeholder : std::make_shared<Image>(1, 1), message).first->first;
}

std::shared_ptr<const Image> Faults::MakePlaceholder(Vector2D size) {
    if (!m_placeholderSize) return nullptr;
    if (size.X < 1 || size.Y < 1) size = *m_placeholderSize;
    const double longest = m_placeholderPixels < MaxPlaceholderPixels ? 4096 : 16;
    Image checks(static_cast<int>(std::min(size.X, longest)), static_cast<int>(std::min(size.Y, longest)));
    m_placeholderPixels += std::ssize(checks.GetPixels());

    const int side = std::clamp(std::min(checks.GetWidth(), checks.GetHeight()) / 2, 1, 32);
    for (int y = 0; y < checks.GetHeight(); ++y)
        for (int x = 0; x < checks.GetWidth(); ++x)
            checks.SetPixel(x, y, (x / side + y / side) % 2 == 0 ? Color{255, 0, 255} : Color{64, 0, 64});
    return std::make_shared<Image>(std::move(checks));
}

void Faults::NoteShown(const std::shared_ptr<const Image>& picture) {
    if (const auto standIn = m_standIns.find(picture); standIn != m_standIns.end()) Add(standIn->second, true);
}

void Faults::Report(const std::filesystem::path& file, std::string_view kind, const ReadOptions& options) const {
    std::vector<std::string> errors;
    for (const auto& fault : m_inOrder) {
        const auto& [message, shows] = *fault;
        if (shows) errors.push_back(message);
        if (!shows && options.Warnings != nullptr)
            options.Warnings->push_back(fmt::format("{} (the {} is read without it)", message, kind));
    }
    if (options.KeepGoing && options.Faults != nullptr)
        options.Faults->insert(options.Faults->end(), errors.begin(), errors.end());
    if (errors.empty() || options.KeepGoing) return;
    if (errors.size() == 1) throw Error(errors.front());

    std::string list;
    for (std::size_t i = 0; i < std::min(errors.size(), MaxListedFaults); ++i)
        list += fmt::format(" [{}] {}.", i + 1, errors[i]);
    Fail("{}: the {} has {} faults:{}", ToUtf8(file), kind, errors.size(), list);
}

}  // namespace rostrum::tiled
