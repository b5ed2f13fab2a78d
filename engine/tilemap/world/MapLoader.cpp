#include "tilemap/world/MapLoader.h"

#include <rostrum/core/Background.h>

#include <chrono>
#include <utility>

namespace rostrum {

MapLoader::~MapLoader() {
    Queue({});
    if (m_worker.valid()) m_worker.wait();
}

void MapLoader::Queue(std::vector<MapRequest> requests) {
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(requests, [&](const MapRequest& request) {
            return request.Index == m_underway || std::ranges::count(m_done, request.Index, &MapReading::Index) > 0;
        });
        m_waiting = std::move(requests);
        if (m_waiting.empty() || m_isWorking) return;
        if (AllowsBackground(m_executor)) {
            // The thread before it has let go of the lock for good, so waiting for its end here is safe.
            m_worker = StartInBackground(m_executor, [this] {
                while (ReadNext()) {
                }
            });
            m_isWorking = true;
            return;
        }
    }
    constexpr std::chrono::milliseconds slice(8);
    const auto end = std::chrono::steady_clock::now() + slice;
    while (ReadNext() && std::chrono::steady_clock::now() < end) {
    }
}

bool MapLoader::ReadNext() {
    std::unique_lock lock(m_mutex);
    if (m_waiting.empty()) {
        m_isWorking = false;
        return false;
    }
    const MapRequest request = std::move(m_waiting.back());
    m_waiting.pop_back();
    m_underway = request.Index;
    lock.unlock();

    MapReading reading = ReadWorldMap(m_source, request, 1, m_renderers.back());  // the executor is the frames'

    lock.lock();
    m_done.push_back(std::move(reading));
    m_underway.reset();
    return true;
}

std::vector<MapReading> MapLoader::Collect() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_done, {});
}

std::vector<MapReading> MapLoader::ReadNow(std::span<const MapRequest> requests) {
    std::vector<MapReading> readings(requests.size());
    if (requests.size() == 1) {
        readings[0] = ReadWorldMap(m_source, requests[0], m_executor, m_renderers[0]);
        return readings;
    }
    m_executor->ForEach(static_cast<int>(requests.size()), [&](int index, int thread) {
        readings[index] = ReadWorldMap(m_source, requests[index], 1, m_renderers[thread]);
    });
    return readings;
}

}  // namespace rostrum
