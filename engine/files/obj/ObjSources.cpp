#include "files/obj/ObjSources.h"

#include <algorithm>

#include "core/Fail.h"
#include "core/File.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxListedFaults = 10;

}  // namespace

ObjSource ObjSources::Read(const std::filesystem::path& file) {
    std::vector<std::filesystem::path>* files = m_options.Files;
    if (files != nullptr && std::ranges::find(*files, file) == files->end()) files->push_back(file);
    return {file, m_options.ReadFile ? m_options.ReadFile(NormalizePath(file)) : ReadWholeFile(file)};
}

ObjSource ObjSources::ReadCompanion(const std::filesystem::path& referrer, std::string_view reference) {
    const std::filesystem::path named = ResolveReference(referrer, reference);
    const std::filesystem::path beside = referrer.parent_path() / named.filename();
    try {
        return Read(named);
    } catch (const Error& error) {
        if (beside == named) throw;
        try {
            return Read(beside);
        } catch (const Error&) {
            throw Error(error.what());
        }
    }
}

void ObjSources::Report(std::string_view kind, const ObjFault& fault) {
    Tally& tally = m_tallies[std::string(kind)];
    if (++tally.Count > MaxListedFaults + 1 && m_options.Warnings != nullptr) return;
    const std::string message = MakePrintable(fmt::format("{}: {}", fault.Place, fault.Problem));
    if (m_firstFault.empty()) m_firstFault = message;
    if (m_options.Warnings == nullptr) {
        if (fault.Severity == ObjFault::Cost::Loss) throw Error(message);
    } else if (tally.Count <= MaxListedFaults) {
        m_options.Warnings->push_back(message);
    } else {
        tally.FirstUnlisted = message;
    }
}

void ObjSources::ReportUnlisted() {
    if (m_options.Warnings == nullptr) return;
    for (const auto& [kind, tally] : m_tallies) {
        if (tally.Count <= MaxListedFaults) continue;
        const std::size_t more = tally.Count - MaxListedFaults - 1;
        m_options.Warnings->push_back(tally.FirstUnlisted +
                                      (more > 0 ? fmt::format(" (and {} more like it)", more) : ""));
    }
}

}  // namespace rostrum
