#pragma once

#include "base/Lists.h"
#include "gui/common/ContextMenus.h"
#include "gui/common/Look.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include <functional>
#include <optional>

namespace tfb::gui {

/// Shows a list of values in a view. Rows are known by a key, so the selection survives a refresh.
template <class Row>
class TableModel : public QAbstractTableModel
{
public:
    struct Column
    {
        QString title;
        std::function<QString(const Row &)> text;
        std::function<QVariant(const Row &)> order = {}; ///< if the text does not sort well
        std::function<QIcon(const Row &)> icon = {};
    };

    /// The column `wide` takes the room that the others leave.
    TableModel(QTreeView *view, std::function<QString(const Row &)> key, QList<Column> columns, int wide)
        : QAbstractTableModel(view)
        , m_view(view)
        , m_proxy(new QSortFilterProxyModel(view))
        , m_key(std::move(key))
        , m_columns(std::move(columns))
    {
        m_proxy->setSourceModel(this);
        m_proxy->setSortRole(Qt::UserRole);
        m_proxy->setFilterKeyColumn(-1);
        m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
        view->setModel(m_proxy);
        view->sortByColumn(-1, Qt::AscendingOrder);
        letUserArrange(view->header());
        view->header()->setStretchLastSection(false);
        view->header()->setResizeContentsPrecision(0);
        view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        view->header()->setSectionResizeMode(wide, QHeaderView::Stretch);
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_columns.at(section).title
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Column &column = m_columns.at(index.column());
        const Row &row = m_rows.at(index.row());
        if (role == Qt::UserRole && column.order)
            return column.order(row);
        if (role == Qt::DecorationRole && column.icon)
            return column.icon(row);
        if (role == Qt::ToolTipRole)
            return plainToolTip(column.text(row));
        return role == Qt::DisplayRole || role == Qt::UserRole ? column.text(row) : QVariant();
    }

    void setRows(const QList<Row> &rows)
    {
        if (std::ranges::equal(rows, m_rows, {}, m_key, m_key)) {
            m_rows = rows;
            if (!rows.isEmpty())
                emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            return;
        }
        const std::optional<Row> before = current();
        beginResetModel();
        m_rows = rows;
        endResetModel();
        if (before)
            select(m_key(*before));
    }

    std::optional<Row> current() const
    {
        const QModelIndex source = m_proxy->mapToSource(m_view->currentIndex());
        return source.isValid() ? std::optional(m_rows.at(source.row())) : std::nullopt;
    }

    QList<Row> selected() const
    {
        return mapped(m_view->selectionModel()->selectedRows(),
                      [this](const QModelIndex &row) { return m_rows.at(m_proxy->mapToSource(row).row()); });
    }

    /// Hides the rows in which no cell holds the text.
    void setFilter(const QString &text) { m_proxy->setFilterFixedString(text); }

    /// False if there is no such row.
    bool select(const QString &key)
    {
        const auto found = std::ranges::find(std::as_const(m_rows), key, m_key);
        if (found != m_rows.cend())
            m_view->setCurrentIndex(
                m_proxy->mapFromSource(index(static_cast<int>(found - m_rows.cbegin()), 0)));
        return found != m_rows.cend();
    }

    void selectFirstIfNone()
    {
        if (!current())
            m_view->setCurrentIndex(m_proxy->index(0, 0));
    }

private:
    QTreeView *m_view;
    QSortFilterProxyModel *m_proxy;
    std::function<QString(const Row &)> m_key;
    QList<Column> m_columns;
    QList<Row> m_rows;
};

} // namespace tfb::gui
