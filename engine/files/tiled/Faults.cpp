#include "files/tiled/Faults.h"

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum::tiled {
namespace {

constexpr std::size_t MaxListedFaults = 1000;

}  // namespace

void Faults::Add(const std::string& message, bool shows) {
    const auto [fault, isNew] = m_shows.try_emplace(message, false);
    if (isNew) m_inOrder.emplace_back(fault);
    fault->second |= shows;
}

std::shared_ptr<const Image> Faults::MakeStandIn(const std::string& message) {
    Add(message, false);
    return m_standIns.emplace(std::make_shared<Image>(1, 1), message).first->first;
}

void Faults::NoteShown(const std::shared_ptr<const Image>& picture) {
    if (const auto standIn = m_standIns.find(picture); standIn != m_standIns.end()) Add(standIn->second, true);
}

void Faults::Report(const std::filesystem::path& map, std::vector<std::string>* outWarnings) const {
    std::vector<std::string> errors;
    for (const auto& fault : m_inOrder) {
        const auto& [message, shows] = *fault;
        if (shows) errors.push_back(message);
        if (!shows && outWarnings != nullptr) outWarnings->push_back(message + " (the map is read without it)");
    }
    if (errors.empty()) return;
    if (errors.size() == 1) throw Error(errors.front());

    std::string list;
    for (std::size_t i = 0; i < std::min(errors.size(), MaxListedFaults); ++i)
        list += fmt::format(" [{}] {}.", i + 1, errors[i]);
    Fail("{}: the map has {} faults:{}", ToUtf8(map), errors.size(), list);
}

}  // namespace rostrum::tiled
