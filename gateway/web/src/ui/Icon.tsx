/** Strokes on a grid of 24. */
const paths = {
  archive: 'M3 5h18v4H3zM5 9v10h14V9M10 13h4',
  arrow: 'M5 12h14M13 6l6 6-6 6',
  back: 'M15 5l-7 7 7 7',
  ban: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.7 5.7l12.6 12.6',
  bell: 'M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4',
  box: 'M3 7l9-4 9 4v10l-9 4-9-4zM3 7l9 4 9-4M12 11v10',
  cage: 'M3 20h18M5 20V9a7 6 0 0 1 14 0v11M9.5 4v10M14.5 4v10M5 14h14',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  cards: 'M9 3h11v15H9zM9 6.5 3.5 8l3.5 13 8.5-2.5M14.5 8l2 2.5-2 2.5-2-2.5z',
  chart: 'M4 4v16h16M9 16v-5M13.5 16V7M18 16v-7',
  check: 'M5 13l4 4L19 7',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cue: 'M3 21 15 9M18 3a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  cup: 'M5 8h12v7a5 5 0 0 1-5 5h-2a5 5 0 0 1-5-5zM17 10h3v4h-3M9 3v2M13 3v2',
  download: 'M12 4v12M7 11l5 5 5-5M4 16v4h16v-4',
  drawer: 'M3 12h18v8H3zM5 12l2-7h10l2 7M10 16h4',
  edit: 'M4 20h4L19 9l-4-4L4 16zM13 7l4 4',
  forward: 'M9 5l7 7-7 7',
  gift: 'M3 8h18v4H3zM5 12v8h14v-8M12 8v12M12 8 8 4M12 8l4-4',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.01',
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11 12l9-9M16 7l3 3',
  lamp: 'M12 3v5M4 15a8 7 0 0 1 16 0zM10 19h4',
  mail: 'M3 5h18v14H3zM3 6l9 7 9-7',
  minus: 'M5 12h14',
  more: 'M4 6h16M4 12h16M4 18h16',
  oval: 'M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7M9 3.5v.01M15 3.5v.01M9 20.5v.01M15 20.5v.01',
  pause: 'M8 5v14M16 5v14',
  people:
    'M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21a7 6 0 0 1 14 0M17 5a3.5 3.5 0 0 1 0 6.5M19 16a6 6 0 0 1 3 5',
  play: 'M7 4l13 8-13 8z',
  plus: 'M12 5v14M5 12h14',
  podium: 'M9 20V5h6v15M9 10H3v10h18v-7h-6',
  printer: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  queue: 'M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01',
  replay: 'M4 12a8.5 8.5 0 1 0 2.5-6L4 8.5M4 4v4.5h4.5M11 9l4.5 3-4.5 3z',
  seat: 'M7 13V4h10v9M5 13h14v3H5zM7 16v5M17 16v5',
  rules: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  share: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  shield: 'M12 3 4 6v6c0 4.5 3.5 7.5 8 9 4.5-1.5 8-4.5 8-9V6zM8.5 12l2.5 2.5 4.5-5',
  till: 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8',
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  wallet: 'M4 7h16v13H4zM4 7l12-3v3M20 11h-5v5h5',
  warning: 'M12 3 2 20h20zM12 10v4M12 17v.01',
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}
