import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ComponentProps, type CSSProperties, type ReactNode } from 'react';

interface VirtualListProps<Item> extends Omit<ComponentProps<'div'>, 'children'> {
  items: readonly Item[];
  rowHeight: number;
  /** The row to keep in view. */
  focusIndex?: number;
  /** The row's element needs a key, and this style. */
  children(item: Item, index: number, style: CSSProperties): ReactNode;
}

/** A scrolling list that renders only the rows in view. */
export function VirtualList<Item>({
  items,
  rowHeight,
  focusIndex = -1,
  children,
  ...rest
}: VirtualListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  useEffect(() => {
    if (focusIndex >= 0) rows.scrollToIndex(focusIndex);
  }, [rows, focusIndex]);
  return (
    <div ref={scroller} {...rest} className={`virtual-list ${rest.className ?? ''}`}>
      <div role="presentation" style={{ height: rows.getTotalSize() }}>
        {rows
          .getVirtualItems()
          .map(({ index, start }) => children(items[index], index, { top: start, height: rowHeight }))}
      </div>
    </div>
  );
}

/** The index that a navigation key leads to, or undefined for any other key. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: count, Home: -count }[key];
  return step === undefined ? undefined : Math.max(0, Math.min(count - 1, index + step));
}
