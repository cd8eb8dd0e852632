import { useRead } from '../../api/read';

/** The parts, templates and seasons. */
export const useLibrary = () => useRead('GET /api/v1/formats', {});
