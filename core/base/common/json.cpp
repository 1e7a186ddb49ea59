#include "core/base/common/json.h"

#include <QCborStreamReader>

namespace nightscore {

bool isShallowCbor(const QByteArray& bytes) {
    constexpr int maxNesting = 32;
    QCborStreamReader reader(bytes);
    return reader.isValid() && reader.next(maxNesting) && reader.currentOffset() == bytes.size();
}

} // namespace nightscore
