import { useState, type DragEvent, type HTMLAttributes } from 'react';

const ROW_DRAG_TYPE = 'application/x-fragsheet-row';

type RowProps = HTMLAttributes<HTMLElement> & { 'data-drop'?: 'above' | 'below' };

/** Reordering by dragging. Gives the props of a row; `gap` is 0 above the first row, 1 below it and so on. */
export function useRowDrag(move: (row: number, gap: number) => void): (row: number) => RowProps {
  const [drag, setDrag] = useState<{ row: number; over?: number; below?: boolean }>();
  const isBelow = ({ currentTarget, clientY }: DragEvent): boolean => {
    const { top, height } = currentTarget.getBoundingClientRect();
    return clientY > top + height / 2;
  };
  return (row) => ({
    draggable: true,
    'data-drop': drag?.over !== row ? undefined : drag.below ? 'below' : 'above',
    onDragStart(event) {
      event.dataTransfer.setData(ROW_DRAG_TYPE, '');
      setDrag({ row });
    },
    onDragOver: (event) => drag && setDrag({ ...drag, over: row, below: isBelow(event) }),
    onDragEnd: () => setDrag(undefined),
    onDrop(event) {
      if (!drag) return;
      event.preventDefault();
      setDrag(undefined);
      move(drag.row, row + Number(isBelow(event)));
    },
  });
}
