export const lights = { title: 'Lights' };
