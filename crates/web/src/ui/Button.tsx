import type { ComponentChildren } from "preact";

interface Props {
  onPress(): void;
  children: ComponentChildren;
  /** It keeps the focus while it is off, which a disabled button would drop. */
  isOff?: boolean;
  isMain?: boolean;
  label?: string;
  title?: string;
}

export function Button({ onPress, children, isOff, isMain, label, title }: Props) {
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      aria-disabled={isOff}
      aria-label={label}
      title={title}
      onClick={() => isOff || onPress()}
    >
      {children}
    </button>
  );
}
