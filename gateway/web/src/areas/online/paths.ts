export const feedPath = (id: string) => `/online/feeds/${id}`;

export const handPath = (id: string, number: number | string) => `${feedPath(id)}/hands/${number}`;

export const periodPath = (id: string) => `/online/rakeback/${id}`;
