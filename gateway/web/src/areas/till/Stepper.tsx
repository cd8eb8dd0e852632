import { useText } from '../../text';
import { Button } from '../../ui/Button';

interface Props {
  /** What is being counted. */
  name: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ name, value, min = 0, max, onChange }: Props) {
  const { fewer, more } = useText().till.sale;
  return (
    <div className="stepper">
      <Button label={fewer(name)} disabled={value <= min} onPress={() => onChange(value - 1)}>
        −
      </Button>
      <span aria-live="polite">{value}</span>
      <Button label={more(name)} disabled={value >= max} onPress={() => onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}
